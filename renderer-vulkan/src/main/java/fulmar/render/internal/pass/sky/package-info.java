/**
 * The atmosphere, after Hillaire's "A Scalable and Production Ready Sky and Atmosphere Rendering
 * Technique" (2020). Its tables give the sky, the sun's colour, ambient light, reflections and
 * haze, so that these always agree.
 */
@NullMarked
package fulmar.render.internal.pass.sky;

import org.jspecify.annotations.NullMarked;
