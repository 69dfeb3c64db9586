/** Each engine's workloads, written the way that its own documentation recommends. */
@NullMarked
package fulmar.bench.contestant;

import org.jspecify.annotations.NullMarked;
