package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Model;
import java.util.ArrayList;
import java.util.List;

/**
 * A model at one level of detail.
 *
 * @param error the metres by which it strays from the model
 * @param parts for each part, indices into its own vertices
 */
record Form(float error, List<int[]> parts) {
  /** The error of the first simpler form, in metres. */
  private static final float FINEST = 0.004f;

  private static final float GROWTH = 2;

  /** A form is worth its memory if it has at most this share of the last one's triangles. */
  private static final float WORTHWHILE = 0.75f;

  /** A form of so few triangles is not worth making simpler. */
  private static final int FEWEST = 24;

  /** No form strays by more than this share of its model's radius. */
  private static final float COARSEST = 0.125f;

  /** Returns a model as it was made, and then ever simpler. */
  static List<Form> allOf(Model model) {
    List<Form> forms = new ArrayList<>();
    forms.add(new Form(0, model.parts().stream().map(part -> part.mesh().indices()).toList()));
    if (model.closeUp()) {
      return forms;
    }
    List<Simplifier> simplifiers =
        model.parts().stream().map(part -> new Simplifier(part.mesh())).toList();
    float most = COARSEST * model.radius();
    for (float error = FINEST; error < most && forms.getLast().triangles() > FEWEST; ) {
      float allowed = error;
      var form = new Form(error, simplifiers.stream().map(each -> each.within(allowed)).toList());
      if (form.triangles() <= WORTHWHILE * forms.getLast().triangles()) {
        forms.add(form);
      }
      error *= GROWTH;
    }
    return forms;
  }

  int triangles() {
    return parts.stream().mapToInt(indices -> indices.length / 3).sum();
  }
}
