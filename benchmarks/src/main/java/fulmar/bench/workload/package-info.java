/** What each workload does, in terms that no engine has a say in. */
@NullMarked
package fulmar.bench.workload;

import org.jspecify.annotations.NullMarked;
