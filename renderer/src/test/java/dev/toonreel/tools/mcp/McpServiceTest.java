package dev.toonreel.tools.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.Toonreel;
import dev.toonreel.media.Decoded;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Talks to the server in the protocol's own lines, with none of the SDK's code on this side. */
@Timeout(120)
class McpServiceTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String SCENE = "size: 64x36\nfps: 5\nduration: 2\nplace: red\nscript: []\n";

  @TempDir Path folder;
  private Path root;
  private OutputStream requests;
  private BufferedReader answers;
  private FutureTask<Object> server;
  private final List<JsonNode> progress = new ArrayList<>();
  private int id;

  @BeforeEach
  void connect() throws IOException {
    root = Files.createDirectory(folder.resolve("root"));
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    requests = Channels.newOutputStream(in.sink());
    answers =
        new BufferedReader(
            new InputStreamReader(Channels.newInputStream(out.source()), StandardCharsets.UTF_8));
    server =
        new FutureTask<>(
            () -> {
              try (OutputStream lines = Channels.newOutputStream(out.sink())) {
                McpService.serve(
                    new Toonreel().withRoot(root).studio(),
                    Channels.newInputStream(in.source()),
                    lines);
              }
              return true;
            });
    new Thread(server).start();
    ask(
        "initialize",
        Map.of(
            "protocolVersion",
            "2025-06-18",
            "capabilities",
            Map.of(),
            "clientInfo",
            Map.of("name", "test", "version", "1")));
    assertThat(answer().at("/protocolVersion").asText()).isEqualTo("2025-06-18");
    send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
  }

  @AfterEach
  void disconnect() throws Exception {
    requests.close();
    server.get();
  }

  private void send(Object message) throws IOException {
    requests.write((JSON.writeValueAsString(message) + "\n").getBytes(StandardCharsets.UTF_8));
  }

  private void ask(String method, Object params) throws IOException {
    send(Map.of("jsonrpc", "2.0", "id", ++id, "method", method, "params", params));
  }

  private void start(String tool, Map<String, Object> arguments) throws IOException {
    ask(
        "tools/call",
        Map.of("name", tool, "arguments", arguments, "_meta", Map.of("progressToken", "p")));
  }

  private JsonNode answer() throws IOException {
    while (true) {
      JsonNode message = JSON.readTree(answers.readLine());
      if (message.has("id")) {
        assertThat(message.get("id").asInt()).isEqualTo(id);
        return message.get("result");
      }
      progress.add(message.get("params"));
    }
  }

  private JsonNode call(String tool, Map<String, Object> arguments) throws IOException {
    start(tool, arguments);
    return answer();
  }

  private static String text(JsonNode result) {
    return result.at("/content/0/text").asText();
  }

  @Test
  void listsItsToolsAndReadsOutTheManualAndTheLibrary() throws IOException {
    ask("tools/list", Map.of());
    assertThat(answer().get("tools"))
        .map(tool -> tool.get("name").asText())
        .containsExactlyInAnyOrder("guide", "library", "check", "storyboard", "render");
    assertThat(text(call("guide", Map.of("page", "outputs.md#gif")))).startsWith("# Outputs");
    assertThat(text(call("library", Map.of("words", "bodies dog"))))
        .contains("body dog")
        .doesNotContain("move ");
  }

  @Test
  void aFaultyScriptIsAnAnswerToCheckAndAnErrorToRender() throws IOException {
    Map<String, Object> faulty =
        Map.of(
            "script",
            "cast:\n  rex: {body: '${who}'}\nscript: []\n",
            "values",
            Map.of("who", "dgoo9"));
    JsonNode checked = call("check", faulty);
    assertThat(checked.path("isError").asBoolean()).isFalse();
    assertThat(checked.at("/structuredContent/diagnostics/0/line").asInt()).isEqualTo(2);
    assertThat(text(checked)).contains("script:2:", "dgoo9");
    assertThat(call("render", faulty).get("isError").asBoolean()).isTrue();
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void aStoryboardIsAPictureOfTheFilm() throws IOException {
    byte[] png =
        Base64.getDecoder()
            .decode(call("storyboard", Map.of("script", SCENE)).at("/content/1/data").asText());
    assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRGB(20, 20)).isEqualTo(0xffff0000);
  }

  @Test
  void rendersUnderTheRootWithRisingProgress() throws IOException {
    Files.writeString(root.resolve("a.yaml"), SCENE);
    assertThat(call("render", Map.of("file", "a.yaml")).at("/structuredContent/frames").asInt())
        .isEqualTo(10);
    assertThat(Decoded.of(root.resolve("a.mp4")).frames()).hasSize(10);
    assertThat(progress.stream().map(each -> each.get("progress").asInt()).toList())
        .isSorted()
        .doesNotHaveDuplicates()
        .endsWith(10);
  }

  @Test
  void nothingOutsideTheRootIsReadOrWritten() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.style.yaml"), SCENE);
    Files.createSymbolicLink(root.resolve("door"), folder);
    List<JsonNode> refusals =
        List.of(
            call("check", Map.of("file", secret.toString())),
            call("check", Map.of("file", "../missing.txt")),
            call("storyboard", Map.of("file", "door/secret.style.yaml")),
            call("storyboard", Map.of("script", SCENE, "style", "../secret.style.yaml")),
            call("storyboard", Map.of("script", SCENE.replace("red", "../photo.png"))),
            call("render", Map.of("script", SCENE, "output", "new/../../a.gif")),
            call("render", Map.of("script", SCENE, "output", "new/../door/a.gif")),
            call("render", Map.of("script", SCENE, "output", "door/%d.png")));
    assertThat(refusals)
        .allSatisfy(
            result -> {
              assertThat(result.get("isError").asBoolean()).isTrue();
              assertThat(text(result)).contains("outside the root");
            });
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("root", "secret.style.yaml");
  }

  @Test
  void aCancelledRenderLeavesNothingAndTheServerGoesOn() throws Exception {
    start(
        "render",
        Map.of("script", SCENE.replace("duration: 2", "duration: 20000"), "output", "long.gif"));
    assertThat(answers.readLine()).contains("notifications/progress");
    send(
        Map.of(
            "jsonrpc",
            "2.0",
            "method",
            "notifications/cancelled",
            "params",
            Map.of("requestId", id)));
    start("check", Map.of("script", SCENE));
    requests.close();
    assertThat(text(answer())).contains("a scene of 2 s");
    server.get();
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void aLineThatIsNoMessageDoesNotEndTheSession() throws IOException {
    send("hello");
    assertThat(JSON.readTree(answers.readLine()).at("/error/code").asInt()).isEqualTo(-32700);
    assertThat(text(call("check", Map.of()))).contains("either script or file");
    assertThat(
            call("render", Map.of("script", SCENE, "quality", "superb")).get("isError").asBoolean())
        .isTrue();
  }
}
