package dev.toonreel.tools.mcp;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Carries one session as lines of JSON. The SDK's own transport for this ignores a client's
 * cancellations, ends at the first line that is no message, and drops the answers still due when
 * input ends.
 */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
  private final McpJsonMapper json;
  private final OutputStream out;

  /** The requests not yet answered, by id. Cancelling one unsubscribes from its work. */
  private final Map<Object, CompletableFuture<?>> underway = new ConcurrentHashMap<>();

  private @Nullable McpServerSession session;

  LineTransport(McpJsonMapper json, OutputStream out) {
    this.json = json;
    this.out = out;
  }

  /** Hands each line to the session until the input ends, and then waits for the last answers. */
  void serve(InputStream in) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isBlank()) {
        receive(line);
      }
    }
    underway.values().forEach(request -> request.handle((answer, failure) -> true).join());
  }

  private void receive(String line) throws IOException {
    JSONRPCMessage message;
    try {
      message = McpSchema.deserializeJsonRpcMessage(json, line);
    } catch (IOException | RuntimeException e) {
      write(
          "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,\"message\":\"not a JSON-RPC message\"}}");
      return;
    }
    if (message instanceof JSONRPCNotification notice
        && notice.method().equals("notifications/cancelled")) {
      if (notice.params() instanceof Map<?, ?> params) {
        Optional.ofNullable(params.get("requestId"))
            .map(underway::get)
            .ifPresent(request -> request.cancel(false));
      }
      return;
    }
    CompletableFuture<?> handled = Objects.requireNonNull(session).handle(message).toFuture();
    if (message instanceof JSONRPCRequest request) {
      underway.put(request.id(), handled);
      var unused = handled.whenComplete((answer, failure) -> underway.remove(request.id()));
    }
  }

  private synchronized void write(String line) throws IOException {
    out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    out.flush();
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory sessions) {
    session = sessions.create(this);
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    return Mono.fromCallable(
            () -> {
              write(json.writeValueAsString(message));
              return message;
            })
        .then();
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return json.convertValue(data, type);
  }

  @Override
  public Mono<Void> notifyClients(String method, Object params) {
    return Objects.requireNonNull(session).sendNotification(method, params);
  }

  @Override
  public List<String> protocolVersions() {
    return McpServerTransportProvider.super.protocolVersions();
  }

  /** The streams are the caller's to close. */
  @Override
  public Mono<Void> closeGracefully() {
    return Mono.empty();
  }

  @Override
  public void close() {}
}
