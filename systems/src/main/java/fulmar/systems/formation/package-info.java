/** Formation flying: a leader that is flown by its controls, and a slot to hold beside it. */
@NullMarked
package fulmar.systems.formation;

import org.jspecify.annotations.NullMarked;
