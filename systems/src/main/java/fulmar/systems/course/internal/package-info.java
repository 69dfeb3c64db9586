/** What the steps that lead somewhere share: their marks in the world, and a way's own axes. */
@NullMarked
package fulmar.systems.course.internal;

import org.jspecify.annotations.NullMarked;
