/** Runs the suites for {@code fulmar bench}, and turns their samples into tables and a chart. */
@NullMarked
package fulmar.bench.report;

import org.jspecify.annotations.NullMarked;
