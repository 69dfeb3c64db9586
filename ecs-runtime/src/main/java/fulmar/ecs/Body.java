package fulmar.ecs;

/** The work of a system or a query, called once for each batch of matching rows. */
@FunctionalInterface
public interface Body {
  /** Handles rows 0 to {@code rows.count() - 1}. */
  void run(Rows rows);
}
