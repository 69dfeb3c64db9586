/** Road traffic: closed circuits over the roads, when each car is where on them, and its body. */
@NullMarked
package fulmar.assets.cars.internal;

import org.jspecify.annotations.NullMarked;
