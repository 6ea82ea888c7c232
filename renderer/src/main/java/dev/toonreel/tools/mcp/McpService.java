package dev.toonreel.tools.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.RenderOptions;
import dev.toonreel.render.Release;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.tools.Failure;
import dev.toonreel.tools.Studio;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.AsyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ProgressNotification;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/** Serves the {@link McpTools} to one client. */
public final class McpService {
  /** Enough for a check to be answered beside a render or two, which use every core themselves. */
  private static final int CALLS_AT_ONCE = 3;

  private static final String INSTRUCTIONS =
      "toonreel turns a script into a cast, acted and voiced cartoon. Read the guide, write the script, check it and mend what was skipped, look at its storyboard, and then render it.";

  private final Studio studio;
  private final ExecutorService crew = Executors.newFixedThreadPool(CALLS_AT_ONCE);

  private McpService(Studio studio) {
    this.studio = studio;
  }

  /**
   * Answers requests until the input ends.
   *
   * @throws InputException if the studio has no root folder, or its packs cannot be found
   */
  public static void serve(Studio studio, InputStream in, OutputStream out)
      throws IOException, InterruptedException {
    if (studio.root() == null) {
      throw InputException.of(
          "bad-option", Location.CALL, "mcp needs a folder to keep to", "add --root DIR");
    }
    studio.library();
    McpService service = new McpService(studio);
    ObjectMapper mapper = new ObjectMapper();
    JacksonMcpJsonMapper json = new JacksonMcpJsonMapper(mapper);
    LineTransport transport = new LineTransport(json, out);
    Tool[] tools =
        mapper.readValue(McpService.class.getResourceAsStream("tools.json"), Tool[].class);
    try {
      McpServer.async(transport)
          .serverInfo("toonreel", Release.version())
          .instructions(INSTRUCTIONS)
          .jsonMapper(json)
          .capabilities(ServerCapabilities.builder().tools(false).build())
          .tools(
              Stream.of(tools)
                  .map(tool -> new AsyncToolSpecification(tool, service::call))
                  .toList())
          .build();
      transport.serve(in);
    } finally {
      // A cancelled render may still be removing its files.
      service.crew.shutdown();
      service.crew.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  /**
   * A call is cancelled by a flag. An interrupt would close the jar that all calls read packs from.
   */
  private Mono<CallToolResult> call(McpAsyncServerExchange client, CallToolRequest request) {
    return Mono.create(
        answer -> {
          AtomicBoolean cancelled = new AtomicBoolean();
          answer.onCancel(() -> cancelled.set(true));
          RenderOptions options =
              new RenderOptions()
                  .withCancel(cancelled::get)
                  .withProgress(progress(client, request));
          crew.execute(() -> answer.success(cancelled.get() ? null : result(request, options)));
        });
  }

  private CallToolResult result(CallToolRequest request, RenderOptions options) {
    try {
      ToolArguments arguments =
          new ToolArguments(studio, Objects.requireNonNullElse(request.arguments(), Map.of()));
      return McpTools.call(request.name(), arguments, options);
    } catch (InputException e) {
      return failure(McpTools.text(e.diagnostics(), List.of()));
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
      return failure(Failure.describe(e));
    }
  }

  private static CallToolResult failure(String text) {
    return CallToolResult.builder().addTextContent(text).isError(true).build();
  }

  /** Tells a client that asked for it of each whole percent. */
  private static RenderOptions.Progress progress(
      McpAsyncServerExchange client, CallToolRequest request) {
    Object token = request.progressToken();
    AtomicLong told = new AtomicLong(-1);
    return (done, frames) -> {
      long percent = 100L * done / frames;
      if (token != null && told.getAndSet(percent) < percent) {
        client
            .progressNotification(
                ProgressNotification.builder(token, done).total((double) frames).build())
            .block();
      }
    };
  }
}
