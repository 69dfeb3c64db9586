/** Small programs that each teach one idea of the ECS. {@code docs/ecs.md} walks through them. */
@NullMarked
package fulmar.examples;

import org.jspecify.annotations.NullMarked;
