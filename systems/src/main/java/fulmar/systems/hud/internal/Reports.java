package fulmar.systems.hud.internal;

import fulmar.ecs.App;

/** The resource that says whether the report's screen has anything to show. */
public final class Reports {
  /** Whether there has been a landing, or there is a wreck. */
  public boolean any;

  /** The translation key of what wrecked the aircraft, or the empty string. */
  public String cause = "";

  private Reports() {}

  /** The application's. */
  public static Reports of(App app) {
    return app.resource(Reports.class, Reports::new);
  }
}
