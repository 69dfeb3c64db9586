/**
 * Meshes and models as plain data: what the game and its mods hand to the renderer.
 *
 * <p>Build a {@link fulmar.assets.mesh.Mesh} with a {@link fulmar.assets.mesh.MeshBuilder}, give it
 * a {@link fulmar.assets.mesh.Material}, and gather the parts in a {@link
 * fulmar.assets.mesh.Model}. Axes are x right, y up and -z forward, in metres. Front faces are
 * counter-clockwise, and colours are linear.
 */
@NullMarked
package fulmar.assets.mesh;

import org.jspecify.annotations.NullMarked;
