/**
 * What the renderer needs to draw a species: meshes grown from its seed, painted leaves and bark,
 * and impostors baked from both. No part of the API.
 */
@NullMarked
package fulmar.assets.plants.internal;

import org.jspecify.annotations.NullMarked;
