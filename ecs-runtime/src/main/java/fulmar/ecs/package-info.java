/** An entity-component system. */
@NullMarked
package fulmar.ecs;

import org.jspecify.annotations.NullMarked;
