/** Game rules: one package and one plugin per feature. */
@NullMarked
package fulmar.systems;

import org.jspecify.annotations.NullMarked;
