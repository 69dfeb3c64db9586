/** JMH suites and peer comparisons. */
@NullMarked
package fulmar.bench;

import org.jspecify.annotations.NullMarked;
