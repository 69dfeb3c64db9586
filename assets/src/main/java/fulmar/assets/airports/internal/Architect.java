package fulmar.assets.airports.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Stand;
import fulmar.assets.mesh.Model;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Builds all that stands at one airport. Each prop is compact, so that little is drawn or
 * hit-tested.
 */
final class Architect {
  private final AirportFile file;
  private final Terrain terrain;
  private final Model aerial;
  private final List<Prop> props = new ArrayList<>();

  Architect(AirportFile file, Terrain terrain, Model aerial) {
    this.file = file;
    this.terrain = terrain;
    this.aerial = aerial;
  }

  List<Prop> props() {
    Airport airport = file.airport();
    if (airport.kind() == Airport.Kind.CARRIER) {
      carrier(airport.decks().getFirst());
      return props;
    }
    file.buildings().forEach(this::building);
    for (Stand stand : file.bridged()) {
      var kit = new Kit(file.colour());
      Terminals.jetBridge(kit, stand.span(), Siting.toBuilding(stand, file.buildings()));
      double ground = terrain.height(stand.x(), stand.z());
      props.add(
          new Prop(
              new Model("jet-bridge", kit.parts()), stand.x(), ground, stand.z(), stand.heading()));
    }
    props.addAll(new Furniture(terrain).props(airport));
    return props;
  }

  private void carrier(Deck deck) {
    Model ship = Carrier.model(file.airport().id().toString());
    props.add(new Prop(ship, deck.x(), 0, deck.z(), deck.heading(), Prop.Kind.SHIP));
    Footprint axes = Footprint.of(deck.x(), deck.z(), deck.heading(), 0, 0);
    double along = FlightDeck.ISLAND_ALONG - 4.5;
    double x = axes.xAt(along, FlightDeck.ISLAND_ACROSS);
    double z = axes.zAt(along, FlightDeck.ISLAND_ACROSS);
    props.add(new Prop(aerial, x, deck.elevation() + Carrier.RADAR_HEIGHT, z, 0, Prop.Kind.SHIP));
  }

  private void building(Site site) {
    var kit = new Kit(file.colour(), file.cladding());
    build(kit, site);
    var model =
        new Model(site.structure().name().toLowerCase(Locale.ROOT).replace('_', '-'), kit.parts());
    double y = site.structure().waterside() ? 0 : footing(site);
    Prop.Kind kind =
        switch (site.structure()) {
          case RADAR, DEPOT, VEHICLES, WINDSOCK, JETTY, SLIP -> Prop.Kind.STRUCTURE;
          default -> Prop.Kind.BUILDING;
        };
    props.add(new Prop(model, site.x(), y, site.z(), site.heading(), kind));
    if (site.structure() == Structure.RADAR) {
      props.add(new Prop(aerial, site.x(), y + site.height(), site.z(), 0));
    }
  }

  private double footing(Site site) {
    return file.airport().decks().stream()
        .filter(deck -> deck.contains(site.x(), site.z()))
        .mapToDouble(Deck::elevation)
        .max()
        .orElse(terrain.height(site.x(), site.z()));
  }

  private void build(Kit kit, Site site) {
    double w = site.width() / 2;
    double d = site.depth() / 2;
    double h = site.height();
    switch (site.structure()) {
      case TERMINAL -> Terminals.vaulted(kit, w, d, h);
      case PEAKED_TERMINAL -> Terminals.peaked(kit, w, d, h);
      case TROPICAL_TERMINAL -> Terminals.tropical(kit, w, d, h);
      case LODGE -> Terminals.lodge(kit, w, d, h);
      case PIER -> Terminals.pier(kit, w, d, h);
      case TOWER -> Towers.control(kit, w, d, h);
      case HANGAR -> Hangars.barrel(kit, w, d, h);
      case GABLED_HANGAR -> Hangars.gabled(kit, w, d, h);
      case GREAT_HANGAR -> Hangars.great(kit, w, d, h);
      case TEE_HANGARS -> Hangars.tees(kit, w, d, h);
      case SHELTER -> Hangars.shelter(kit, w, d, h);
      case FREIGHT_SHED -> Sheds.freight(kit, w, d, h);
      case FIRE_STATION -> Sheds.fireStation(kit, w, d, h);
      case FUEL_FARM -> Sheds.fuelFarm(kit, w, d, h);
      case BARRACKS -> Sheds.barracks(kit, w, d, h);
      case RADAR -> Towers.radar(kit, w, h);
      case RADOME -> Towers.radome(kit, w, h);
      case HUT -> Sheds.hut(kit, w, d, h);
      case DEPOT -> Sheds.depot(kit, w, d);
      case VEHICLES -> Vehicles.row(kit, w);
      case WINDSOCK -> Towers.mast(kit);
      case JETTY -> Waterfront.jetty(kit, site);
      case SLIP -> {
        Footprint ramp = site.footprint();
        Waterfront.slip(kit, w, d, (x, z) -> terrain.height(ramp.xAt(-z, x), ramp.zAt(-z, x)));
      }
      case BOATHOUSE -> Waterfront.boathouse(kit, w, d, h);
    }
  }
}
