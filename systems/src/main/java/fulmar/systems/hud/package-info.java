/**
 * The pilot's display: instruments, minimap, markers, warnings, the guide, the list of controls,
 * and the reports of a landing and of a crash. It draws through the same canvas as any mod.
 */
@NullMarked
package fulmar.systems.hud;

import org.jspecify.annotations.NullMarked;
