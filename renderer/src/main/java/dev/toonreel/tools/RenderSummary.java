package dev.toonreel.tools;

import dev.toonreel.RenderResult;
import java.util.List;

/** A render as JSON output shows it. Its fields are a promise to scripts. */
public record RenderSummary(
    int frames,
    double duration,
    double fps,
    int width,
    int height,
    List<RenderResult.Output> outputs,
    List<Fault> warnings) {}
