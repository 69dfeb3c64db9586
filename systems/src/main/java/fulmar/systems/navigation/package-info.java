/**
 * What the map, the minimap and the HUD share: the chart's picture, the waypoint and other markers.
 */
@NullMarked
package fulmar.systems.navigation;

import org.jspecify.annotations.NullMarked;
