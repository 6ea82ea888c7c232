package dev.toonreel.motion;

import dev.toonreel.move.Take;

/**
 * A walk or run that has a share in the pose.
 *
 * @param time the cycle's own time, which follows the distance travelled
 * @param weight how fully it is blended in, from 0 to 1
 * @param stride stage pixels travelled in one period of the cycle
 */
public record Stepping(Take cycle, double time, double weight, double stride) {}
