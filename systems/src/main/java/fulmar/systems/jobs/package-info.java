/** The job boards: endless flights for pay, each made from its id and run as any mission is. */
@NullMarked
package fulmar.systems.jobs;

import org.jspecify.annotations.NullMarked;
