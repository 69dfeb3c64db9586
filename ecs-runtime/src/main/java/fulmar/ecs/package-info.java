/**
 * An entity-component system whose results do not depend on the number of threads.
 *
 * <p>Declare {@link fulmar.ecs.Component}s and their fields as constants, add systems to an {@link
 * fulmar.ecs.App} from a {@link fulmar.ecs.Plugin}, start a {@link fulmar.ecs.World} and tick it. A
 * system says what it touches through {@link fulmar.ecs.Access}, and the scheduler runs those that
 * do not conflict together.
 */
@NullMarked
package fulmar.ecs;

import org.jspecify.annotations.NullMarked;
