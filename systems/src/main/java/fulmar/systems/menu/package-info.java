/**
 * Menus: a stack of screens, and the widgets that they are made of. Mouse, touch, keyboard and
 * gamepad each work every widget.
 */
@NullMarked
package fulmar.systems.menu;

import org.jspecify.annotations.NullMarked;
