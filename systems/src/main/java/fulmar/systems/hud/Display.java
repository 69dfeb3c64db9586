package fulmar.systems.hud;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Arrival;
import fulmar.systems.hud.internal.Reports;
import fulmar.systems.menu.Screens;
import fulmar.systems.navigation.Markers;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import org.joml.Vector3f;

/** The system that reads the player's state, and chooses which parts of the HUD show it. */
final class Display implements Body {
  private final Canvas canvas;
  private final Input input;
  private final Camera camera;
  private final Session session;
  private final Settings settings;
  private final Screens screens;
  private final Overlay overlay;
  private final Rig rig;
  private final Vector3f ahead = new Vector3f();
  private final Debrief debrief;
  private final Reports reports;
  private final Query player;
  private final Query aircraft;
  private final Body readPlace;
  private final Body readAircraft;
  private final Body readLanding;
  private final Readings readings = new Readings();
  private final ControlList controls = new ControlList();
  private final ControlHints hints = new ControlHints();
  private final GlidePath glidePath;
  private final Attitude attitude;
  private final PathMarker path;
  private final Signposts signposts;
  private final Markers markers;
  private final Minimap minimap;
  private final Conditions conditions;
  private final Notices notices;
  private final Errand errand;
  private final Ruler ruler;
  private double seconds;

  Display(Access access, Attitude attitude) {
    this.attitude = attitude;
    canvas = access.writesResource(Canvas.class);
    input = access.writesResource(Input.class);
    screens = access.writesResource(Screens.class);
    overlay = access.writesResource(Overlay.class);
    debrief = access.writesResource(Debrief.class);
    reports = access.writesResource(Reports.class);
    rig = access.resource(Rig.class);
    camera = access.resource(Camera.class);
    session = access.resource(Session.class);
    settings = access.resource(Settings.class);
    markers = access.resource(Markers.class);
    glidePath = new GlidePath(access);
    path = new PathMarker(camera);
    signposts = new Signposts(camera, markers);
    minimap = new Minimap(access);
    conditions = new Conditions(access);
    notices = new Notices(access);
    errand = new Errand(access);
    ruler = new Ruler(access);
    player = access.query();
    readPlace = readings.placeReader(player);
    aircraft = access.query();
    readAircraft = readings.aircraftReader(access, aircraft);
    readLanding = debrief.reader(access, aircraft, readings);
  }

  @Override
  public void run(Rows rows) {
    seconds += rows.dt();
    boolean watching = input.isActive(ReplayActions.WATCHING);
    readings.flying = aircraft.count() > 0;
    readings.touched = rig.touch.shown();
    readings.onMission = errand.exists();
    readings.moused = rig.yoke.engaged && input.inHand() == Control.Family.KEYBOARD;
    // The cockpit's layout takes the sides, where the touch controls are.
    readings.indoors = camera.indoors() && !readings.touched;
    readings.units = Units.of(settings);
    readings.palette = Palette.of(settings);
    player.forEach(readPlace);
    aircraft.forEach(readAircraft);
    if (!readings.flying) {
      // A walker turns on the spot, and the way ahead is the way that the player looks.
      camera.orientation().transform(ahead.set(0, 0, -1));
      readings.heading = (float) Trig.atan2(ahead.x, -ahead.z);
    }
    notices.listen(overlay, watching);
    if (!watching) {
      aircraft.forEach(readLanding);
      debrief.update(readings, rows.dt());
      reports.any = debrief.arrival != Arrival.NONE || debrief.crash != Crash.NONE;
      reports.cause = debrief.crash == Crash.NONE ? "" : debrief.crash.translationKey();
    }
    if (player.count() > 0 && !screens.anyOpen()) {
      if (watching) {
        drawReplay();
      } else {
        takePress();
        draw(rows.dt());
      }
    }
    overlay.endFrame(session.frameSeconds());
  }

  /** While a card is up, the key that lists the controls opens its report instead. */
  private void takePress() {
    boolean pressed = input.pressedThisFrame(HudActions.CONTROLS);
    if (!controls.isOpen() && hasCard()) {
      if (pressed || Cards.clicked(canvas, input.pointer(), debrief)) {
        screens.open(Screens.REPORT);
      } else if (Cards.clickedAgain(canvas, input.pointer(), debrief)) {
        input.tap(FlyingActions.RESTART);
      }
    } else if (pressed) {
      controls.toggle();
    }
  }

  private boolean hasCard() {
    boolean landed = debrief.isFresh() && !isSetTo("off") && !errand.judges(debrief.arrival);
    return (debrief.crash != Crash.NONE || landed) && !errand.isOver();
  }

  private boolean isSetTo(String amount) {
    return settings.get(GameSettings.HUD).equals(amount);
  }

  private void drawReplay() {
    if (!isSetTo("off") && readings.flying) {
      Gauges.drawPlain(canvas, readings, 0);
    }
    Notices.draw(canvas, overlay);
  }

  private void draw(float dt) {
    boolean full = isSetTo("full");
    boolean any = !isSetTo("off");
    boolean wrecked = readings.flying && readings.crashed();
    controls.update(input, readings);
    if (controls.isOpen()) {
      // It takes the places of all that is at the top, whoever drew it.
      canvas.clear();
      controls.draw(canvas, input);
    } else {
      if (!wrecked) {
        // First, so that the signposts keep clear of it.
        Notices.draw(canvas, overlay);
      }
      if (any && !wrecked) {
        drawView(full, dt);
      }
      if (hasCard()) {
        Cards.draw(canvas, debrief, readings);
      }
    }
    if (any && readings.flying && !wrecked) {
      drawInstruments(full);
      Warnings.draw(
          canvas, overlay, readings, settings.get(GameSettings.NO_FLASHING) ? 0 : seconds);
    }
  }

  private void drawView(boolean full, float dt) {
    boolean guided = settings.get(GameSettings.GUIDE);
    if (full && readings.flying) {
      path.draw(canvas, readings);
    }
    signposts.draw(canvas, readings, overlay.banner(0));
    if (full) {
      Compass.draw(canvas, readings, markers);
    }
    if (full && !hasCard()) {
      boolean charted = settings.get(GameSettings.MINIMAP);
      if (charted) {
        minimap.draw(canvas, readings, dt);
      }
      conditions.draw(canvas, readings, charted ? Minimap.BOTTOM : Theme.MARGIN, dt);
      hints.update(readings, guided && !errand.exists(), dt);
      if (!readings.touched && !errand.isOver()) {
        hints.draw(canvas, overlay, input, controls, readings);
      }
    }
    if (readings.flying) {
      Badge.draw(canvas, readings, full);
    }
    if (!errand.prompt().isEmpty()) {
      Guide.urge(canvas, readings, ruler, errand.prompt());
    } else if (!overlay.prompt().isEmpty() && errand.allows(overlay.prompt(), readings)) {
      Guide.say(canvas, readings, overlay.prompt());
    } else if (guided && !errand.advice().isEmpty() && !readings.stalling) {
      Guide.say(canvas, readings, errand.advice());
    } else if (guided && readings.flying) {
      Guide.draw(canvas, readings, errand);
    }
  }

  /** In a cockpit, the dials would cover its own. */
  private void drawInstruments(boolean full) {
    if (full) {
      Panels.draw(canvas, readings);
    }
    if (full && !readings.indoors) {
      Gauges.draw(canvas, readings);
      attitude.draw(canvas, readings);
    } else {
      Gauges.drawPlain(canvas, readings, full ? Panels.HEIGHT + Panels.GAP : 0);
    }
    Lamps.draw(canvas, readings, full);
    if (readings.palette == Palette.SAFE || overlay.showsGlidePath()) {
      glidePath.draw(canvas, readings);
    }
  }
}
