package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

class OptionValuesTest {
  @Command(name = "probe")
  static final class Probe implements Job {
    @Mixin ThreadsOption threads = new ThreadsOption();
    @Mixin MsaaOption msaa = new MsaaOption();

    @Option(names = "--size")
    Size size;

    @Option(names = "--time")
    ClockTime time;

    @Option(names = "--wind")
    WindReport wind;

    @Option(names = "--kind")
    ListCommand.Kind kind;

    @Option(names = "--frames", converter = Count.class)
    int frames;

    @Option(names = "--density", converter = Share.class)
    double density;

    @Option(names = "--out")
    Path out;

    @Override
    public Report run(Invocation invocation) {
      return Report.of(new Fields().put("wind_m_s", wind.speed()));
    }
  }

  @Test
  void valuesAreReadAndShownAlikeUnderTurkishLettersAndDecimalCommas() {
    var probe = new Probe();
    String line =
        "--threads 7 --msaa 8 --size 960X540 --time 7:30 --wind 270/12.5KT --kind airports";
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.of("tr", "TR"));
    Outcome outcome;
    try {
      outcome = Outcome.of(probe, System.getenv(), line.split(" ", -1));
    } finally {
      Locale.setDefault(before);
    }

    assertEquals("wind_m_s  6.431", outcome.out().strip(), outcome.err());
    assertEquals(7, probe.threads.count());
    assertEquals(8, probe.msaa.samplesOr(4));
    assertEquals(new Size(960, 540), probe.size);
    assertEquals(27_000, probe.time.seconds());
    assertEquals(1.5 * Math.PI, probe.wind.from(), 1e-12);
    assertEquals(ListCommand.Kind.AIRPORTS, probe.kind);
  }

  @ParameterizedTest
  @CsvSource({
    "--threads, 0, from 1 to 256",
    "--threads, many, from 1 to 256",
    "--threads, 99999999999999999999, from 1 to 256",
    "--frames, -3, from 1 to 1000000",
    "--frames, 2000000000, from 1 to 1000000",
    "--density, NaN, from 0 to 1",
    "--density, 1.5, from 0 to 1",
    "--density, '0,5', as in 0.5",
    "--out, pictures/, Add a file name",
    "--out, a\0b.png, a plainer name",
    "--msaa, 3, '1, 2, 4 or 8'",
    "--size, 1280, 1280x720",
    "--size, 0x720, from 1 to 16384",
    "--size, 99999x720, from 1 to 16384",
    "--time, 24:00, 00:00 to 23:59",
    "--time, noon, 17:30",
    "--wind, 270, 270/15",
    "--wind, '270/1,5', 270/15",
    "--wind, 361/5, 0 to 360"
  })
  void aBadValueNamesItsOptionAndWhatToGive(String option, String value, String fix) {
    Outcome outcome = Outcome.of(new Probe(), System.getenv(), option, value);

    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains(option) && outcome.err().contains(fix), outcome.err());
  }
}
