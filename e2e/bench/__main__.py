"""Prints the table of docs/speed.md. A miss is reported, and fails nothing."""

from e2e.bench.campaigns import stored_campaign
from e2e.bench.stage import staged
from e2e.bench.starts import forecasts, starts
from e2e.bench.taps import app_taps, plain_taps
from e2e.bench.weights import download_size, memory

MB = 10**6


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def compare(measure, figure, baseline, target, unit="ms"):
    ratio = figure / baseline
    figures = (f"{value:,.0f} {unit}" for value in (figure, baseline))
    row(measure, *figures, f"{ratio:#.3g}", f"{target:.2g}", verdict(ratio, target))


def verdict(figure, target):
    return "met" if figure <= target else "**missed**"


def main():
    usual, large = stored_campaign(), stored_campaign(times=10)
    with staged() as stage:
        row("Measure", "East Mark", "Baseline", "Ratio", "Target", "Result")
        row(*["---"] * 6)

        stage.store(usual)
        hello, last_screen, ready = starts(stage)
        compare("Warm start until it takes input", ready, hello, 0.5)
        compare("Last screen readable", last_screen, hello, 0.1)
        hundred, thousand = forecasts(stage)
        compare("Forecast: 100 fights", hundred, hello, 1 / 3)
        compare("Forecast: 1,000 fights", thousand, hello, 3)

        taps, screens = app_taps(stage)
        for name, plain in plain_taps(stage, screens, usual).items():
            compare(name, taps[name], plain, 3)
        stage.store(large)
        for name, figure in app_taps(stage)[0].items():
            compare(f"{name}, ten times the size", figure, taps[name], 3)

        stage.store(usual)
        early, late = memory(stage, 200, 2_000)
        compare("Memory after 2,000 actions", late / MB, early / MB, 1.2, "MB")
        size = download_size(stage.folder / "site") / MB
        row("Download, gzipped", f"{size:.2f} MB", "", "", "7 MB", verdict(size, 7))


main()
