/**
 * The public API: start at {@link dev.toonreel.Toonreel}. Other packages may change at any release,
 * except for the two types that this one exposes: {@link dev.toonreel.source.Diagnostic}, and
 * {@link dev.toonreel.source.InputException} with its {@code diagnostics()}.
 */
@NullMarked
package dev.toonreel;

import org.jspecify.annotations.NullMarked;
