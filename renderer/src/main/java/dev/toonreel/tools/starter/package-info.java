/** What a new user starts from: a first scene, and schemas that give an editor completion. */
@NullMarked
package dev.toonreel.tools.starter;

import org.jspecify.annotations.NullMarked;
