/** The steps that teach: walking out and boarding, the switches, and prompts to try a control. */
@NullMarked
package fulmar.systems.lesson;

import org.jspecify.annotations.NullMarked;
