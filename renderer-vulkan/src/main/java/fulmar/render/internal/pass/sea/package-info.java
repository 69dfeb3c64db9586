/** The sea: its waves and surf, what it mirrors, and the wakes on it. */
@NullMarked
package fulmar.render.internal.pass.sea;

import org.jspecify.annotations.NullMarked;
