/** Measures the game itself: its ticks and its frames. The JMH suites are a module of their own. */
@NullMarked
package fulmar.game.bench;

import org.jspecify.annotations.NullMarked;
