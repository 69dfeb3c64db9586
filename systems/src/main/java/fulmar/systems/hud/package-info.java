/**
 * The pilot's display: instruments, warnings, hints, the list of controls, and the pause and crash
 * cards. It draws through the same canvas as any mod.
 */
@NullMarked
package fulmar.systems.hud;

import org.jspecify.annotations.NullMarked;
