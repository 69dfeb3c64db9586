/** The map screen: the chart to pan and zoom, the fields, the waypoint and fast travel. */
@NullMarked
package fulmar.systems.map;

import org.jspecify.annotations.NullMarked;
