package fulmar.assets.content;

import static fulmar.assets.content.Dimension.AREA;
import static fulmar.assets.content.Dimension.LENGTH;
import static fulmar.assets.content.Dimension.MASS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      2550 lb       | MASS   | 1156.66
      2,550 lbs     | MASS   | 1156.66
      2 550 LBS.    | MASS   | 1156.66
      1'156.7 kg    | MASS   | 1156.7
      1.156,7 kg    | MASS   | 1156.7
      1,156.7kg     | MASS   | 1156.7
      1.000.000 kg  | MASS   | 1000000
      79 t          | MASS   | 79000
      174 ft2       | AREA   | 16.165
      174 sq ft     | AREA   | 16.165
      174 sq. ft.   | AREA   | 16.165
      174 ft²       | AREA   | 16.165
      174 ft^2      | AREA   | 16.165
      16,2 m2       | AREA   | 16.2
      0,125 m²      | AREA   | 0.125
      53 KTS        | SPEED  | 27.266
      53knots       | SPEED  | 27.266
      53 KIAS       | SPEED  | 27.266
      100 mph       | SPEED  | 44.704
      65 km/h       | SPEED  | 18.056
      27 m/s        | SPEED  | 27
      195 HP        | POWER  | 145411
      145kW         | POWER  | 145000
      2500 lbf      | FORCE  | 11120.6
      11 kN         | FORCE  | 11000
      6,000 ft      | LENGTH | 1828.8
      36 ft 1 in    | LENGTH | 10.998
      10.973 m      | LENGTH | 10.973
      .5 km         | LENGTH | 500
      −3 m          | LENGTH | -3
      -90°          | ANGLE  | -1.5708
      2 min         | TIME   | 120
      """)
  void readsWhatPeopleTypeInAnyLocale(String typed, Dimension dimension, double si) {
    Locale original = Locale.getDefault();
    try {
      for (Locale locale : List.of(Locale.US, Locale.GERMANY, Locale.forLanguageTag("tr"))) {
        Locale.setDefault(locale);
        double read = Table.parse("f", "v = \"" + typed + "\"", t -> t.quantity("v", dimension));
        assertEquals(si, read, Math.abs(si) * 1e-4);
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void thePlausibleRangeSettlesASeparator() {
    assertEquals(16.165, Quantity.parse("16,165 m2", AREA, 1, 1000));
    assertEquals(1157, Quantity.parse("1.157 kg", MASS, 50, 1e6));
    assertEquals(1157, Quantity.parse("1,157 kg", MASS, 50, 1e6));
  }

  @Test
  void twoPlausibleReadingsAreRefusedWithFixesThatWork() {
    String message = refusal("1.829 m", LENGTH, 0, 20_000);
    assertTrue(message.contains("\"1829 m\" or \"1.8290 m\""), message);
    assertEquals(1.829, Quantity.parse("1.8290 m", LENGTH, 0, 20_000));
    assertTrue(refusal("174,165 lb", MASS, 50, 1e6).contains("two ways"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2550        | the unit is missing: write it like "2550 kg"
      2550 kt     | "kt" is not a unit of mass: use one of kg, lb, t
      heavy       | write a number and a unit
      1,2,3 kg    | is not a number
      -5 kg       | give at least 50 kg and at most 1000000 kg
      """)
  void aRefusalNamesTheFix(String typed, String fix) {
    String message = refusal(typed, MASS, 50, 1e6);
    assertTrue(message.contains(fix), message);
  }

  @Property(tries = 200, seed = "7")
  void groupedWholeNumbersReadAsWritten(@ForAll @IntRange(min = 1000, max = 49_999) int kilograms) {
    for (Locale locale : List.of(Locale.US, Locale.GERMANY, Locale.FRANCE)) {
      assertEquals(
          kilograms, Quantity.parse(String.format(locale, "%,d kg", kilograms), MASS, 50, 1e6));
    }
  }

  private static String refusal(String typed, Dimension dimension, double min, double max) {
    return assertThrows(
            IllegalArgumentException.class, () -> Quantity.parse(typed, dimension, min, max))
        .getMessage();
  }
}
