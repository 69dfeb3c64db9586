/** The JMH suites. Each fork runs one engine, after checking its result against flat arrays. */
@NullMarked
package fulmar.bench.suite;

import org.jspecify.annotations.NullMarked;
