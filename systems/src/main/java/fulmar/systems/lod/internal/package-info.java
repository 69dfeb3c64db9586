/** The chunks' columns, which extraction reads. No part of the API. */
@NullMarked
package fulmar.systems.lod.internal;

import org.jspecify.annotations.NullMarked;
