#include "core/explore/series.h"
#include "core/formats/json_writer.h"

namespace nimbridge {

void writeCsv(const Series& series, Number first, Number last, const TextSink& write, char separator)
{
    const auto& letters = series.family().letters();
    TextBuffer out(write);
    out.add(series.isGrid() ? letters[0] + "\\" + letters[1]
                            : letters[0] + separator + (series.outcomes().empty() ? "sg" : "outcome"));
    for (Number column = first; series.isGrid() && column <= last; ++column)
        out.add(separator + toText(column));
    for (Number row = first; row <= last; ++row) {
        out.add('\n');
        out.add(row);
        for (Number column = first; column <= (series.isGrid() ? last : first); ++column) {
            out.add(separator);
            if (const auto value = series.isGrid() ? series.at(row, column) : series.at(row))
                series.outcomes().empty() ? out.add(toNumber(*value)) : out.add(series.outcomes()[toNumber(*value)]);
        }
    }
    out.add('\n');
    out.flush();
}

void writeJson(const Series& series, Number first, Number last, const TextSink& write)
{
    JsonWriter json(write);
    const auto writeRow = [&](std::optional<Number> row) {
        for (Number n = first; n <= last; ++n) {
            const auto value = row ? series.at(*row, n) : series.at(n);
            !value || series.outcomes().empty() ? json.value(value) : json.string(series.outcomes()[toNumber(*value)]);
        }
    };
    const auto writePeriod = [&] {
        const auto& [period, proof] = *series.period();
        json.key("start").number(period.start);
        json.key("length").number(period.length);
        json.key("step").number(period.step);
        json.key("proved").boolean(proof.has_value());
    };
    json.object([&] {
        json.key("family").string(series.family().text());
        json.key("from").number(first);
        json.key("to").number(last);
        json.key(series.outcomes().empty() ? "values" : "outcomes").array([&] {
            if (!series.isGrid())
                writeRow({});
            for (Number row = first; series.isGrid() && row <= last; ++row)
                json.array([&] { writeRow(row); });
        });
        if (series.period())
            json.key("period").object(writePeriod);
        else
            json.key("period").null();
    });
    json.finish();
}

} // namespace nimbridge
