/**
 * What the assists and the autopilot share: a pilot's view of a row, and skill. No part of the API.
 */
@NullMarked
package fulmar.systems.assist.internal;

import org.jspecify.annotations.NullMarked;
