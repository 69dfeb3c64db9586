package fulmar.systems.map;

import fulmar.assets.chart.Projection;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;

/** The place on the chart that the player points at, and the view that follows it. */
final class Cursor {
  /** Metres to a canvas unit at the closest, where the chart's pixels just begin to show. */
  private static final double CLOSEST = 3.6;

  /** Canvas units within which it is on a field or a marker. */
  static final float REACH = 22;

  /** Canvas units a second: at first, and after a second of moving. */
  private static final float SLOW = 220;

  private static final float FAST = 760;

  // Natural logarithms of the scale: in a second, for a notch of the wheel, and for a button.
  private static final double ZOOM_RATE = 1.8;
  private static final double ZOOM_NOTCH = 0.25;
  private static final double ZOOM_STEP = 0.6;

  /** The share of the view, at each edge, that it keeps out of. */
  private static final float MARGIN = 0.3f;

  private static final float FOLLOWING_SECONDS = 0.1f;

  double x;
  double z;

  /** The field that it is on, or -1. */
  int field = -1;

  private final ChartView view;
  private final ChartPicture picture;
  private final Directory fields;
  private final Input input;
  private boolean following;
  private boolean everOpened;
  private float moving;
  private float dragX;
  private float dragY;

  Cursor(ChartView view, ChartPicture picture, Directory fields, Input input) {
    this.view = view;
    this.picture = picture;
    this.fields = fields;
    this.input = input;
  }

  /** Starts at a place, at the last zoom. The view has been framed. */
  void open(double east, double south) {
    view.look(east, south, everOpened ? view.scale() : view.widestScale());
    everOpened = true;
    moveTo(east, south);
    field = -1;
    moving = 0;
  }

  void moveTo(double east, double south) {
    Projection sheet = picture.projection();
    x = Math.clamp(east, sheet.west(), sheet.x(sheet.width()));
    z = Math.clamp(south, sheet.north(), sheet.z(sheet.height()));
    field = fields.near(view, view.x(x), view.y(z), REACH);
  }

  /** Goes to a field, and brings it into view. */
  void visit(int index) {
    x = fields.x(index);
    z = fields.z(index);
    field = index;
    following = true;
  }

  /** Takes the keys, sticks, wheel and drags of one frame. */
  void steer(float seconds) {
    float right = input.value(MenuActions.RIGHT) - input.value(MenuActions.LEFT);
    float down = input.value(MenuActions.DOWN) - input.value(MenuActions.UP);
    if (right != 0 || down != 0) {
      moving = Math.min(1, moving + seconds);
      double step = (SLOW + (FAST - SLOW) * moving) * seconds * view.scale();
      // A drag may have left it out of sight.
      moveTo(
          Math.clamp(x, view.worldX(view.left()), view.worldX(view.left() + view.width()))
              + right * step,
          Math.clamp(z, view.worldZ(view.top()), view.worldZ(view.top() + view.height()))
              + down * step);
      following = true;
    } else {
      moving = 0;
      if (field >= 0) {
        x += (fields.x(field) - x) * Math.min(1, seconds / FOLLOWING_SECONDS);
        z += (fields.z(field) - z) * Math.min(1, seconds / FOLLOWING_SECONDS);
      }
    }
    float zoom = input.value(MapPlugin.ZOOM);
    if (zoom != 0) {
      zoom(zoom * ZOOM_RATE * seconds, view.x(x), view.y(z));
      following = true;
    }
    point(input.pointer());
    if (following) {
      follow(Math.min(1, seconds / FOLLOWING_SECONDS));
    }
    confine();
  }

  /** Zooms in or out by one step about the view's middle. */
  void step(int way) {
    zoom(way * ZOOM_STEP, view.x(view.east()), view.y(view.south()));
    following = true;
  }

  private void point(Pointer pointer) {
    if (pointer.wheel() != 0
        && pointer.isIn(view.left(), view.top(), view.width(), view.height())) {
      zoom(pointer.wheel() * ZOOM_NOTCH, pointer.x(), pointer.y());
      following = false;
    }
    if (pointer.heldFrom(view.left(), view.top(), view.width(), view.height())) {
      float right = pointer.x() - (pointer.pressed() ? pointer.pressX() : dragX);
      float down = pointer.y() - (pointer.pressed() ? pointer.pressY() : dragY);
      if (Float.isFinite(right + down)) {
        view.look(
            view.east() - right * view.scale(), view.south() - down * view.scale(), view.scale());
      }
      following = false;
    }
    dragX = pointer.x();
    dragY = pointer.y();
  }

  /** Keeps what is at a point of the canvas there. */
  private void zoom(double amount, float aboutX, float aboutY) {
    double scale = within(view.scale() * Math.exp(-amount));
    double kept = scale / view.scale();
    double east = view.worldX(aboutX);
    double south = view.worldZ(aboutY);
    view.look(east + (view.east() - east) * kept, south + (view.south() - south) * kept, scale);
  }

  private double within(double scale) {
    return Math.min(view.widestScale(), Math.max(CLOSEST, scale));
  }

  private void follow(float share) {
    double across = (0.5 - MARGIN) * view.width() * view.scale();
    double along = (0.5 - MARGIN) * view.height() * view.scale();
    double east = Math.clamp(view.east(), x - across, x + across);
    double south = Math.clamp(view.south(), z - along, z + along);
    view.look(
        view.east() + (east - view.east()) * share,
        view.south() + (south - view.south()) * share,
        view.scale());
  }

  /** Keeps the view on the chart, or the chart in its middle if all of it fits. */
  private void confine() {
    Projection sheet = picture.projection();
    double scale = within(view.scale());
    double half = sheet.width() * sheet.metresPerPixel() / 2;
    double across = Math.max(0, half - view.width() * scale / 2);
    double along = Math.max(0, half - view.height() * scale / 2);
    double middleX = sheet.west() + half;
    double middleZ = sheet.north() + half;
    view.look(
        Math.clamp(view.east(), middleX - across, middleX + across),
        Math.clamp(view.south(), middleZ - along, middleZ + along),
        scale);
  }
}
