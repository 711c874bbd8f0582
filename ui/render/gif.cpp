#include "ui/picture/picture.h"
#include "ui/render/figure_files.h"

#include <QHash>

#include <cgif.h>

namespace nimbridge {
namespace {

using Centiseconds = std::chrono::duration<int, std::centi>;

constexpr Centiseconds frameTime{4};
/// Slower than on screen, since the viewer did not make the move and does not know where to look.
constexpr Centiseconds usualChange{45};

/// One entry is left for the encoder, which marks unchanged pixels with it.
constexpr qsizetype mostColours = 255;

int distance(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

std::span<const QRgb> pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
}

/// The commonest colours, leaving out those that can hardly be told from one already taken. So the theme's own
/// colours are exact, and the rest of the table goes to smoothed edges and fades.
QList<QRgb> paletteOf(const QHash<QRgb, qint64>& counts)
{
    constexpr int nearEnough = 14;
    std::vector<std::pair<qint64, QRgb>> ranked;
    for (const auto [colour, count] : counts.asKeyValueRange())
        ranked.emplace_back(-count, colour);
    std::ranges::sort(ranked);
    QList<QRgb> palette;
    for (const auto& entry : ranked) {
        const QRgb colour = entry.second;
        const auto isNear = [colour](QRgb other) { return distance(colour, other) < nearEnough; };
        if (palette.size() < mostColours && std::ranges::none_of(palette, isNear))
            palette += colour;
    }
    return palette;
}

Result<QList<QRgb>> paletteFor(const std::vector<KeyFrame>& keys, const FigureStyle& style, Budget& budget)
{
    constexpr std::size_t mostSampled = 12;
    QHash<QRgb, qint64> counts;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        // Every colour that is drawn at all is in the table, even if no sample shows it.
        for (const Item& item : keys[i].picture.items) {
            const Style look = style.theme.style(item.role);
            for (const QColor& colour : {look.fill, look.stroke})
                counts[colour.alpha() > 0 ? colour.rgb() : style.theme.palette().paper.rgb()] += 1000;
        }
        if (i % (keys.size() / mostSampled + 1) != 0)
            continue;
        const Picture& next = keys[std::min(i + 1, keys.size() - 1)].picture;
        for (const double t : {0.2, 1.0}) {
            TRY_VALUE(image, toImage(tween(keys[i].picture, next, t), style, budget));
            for (const QRgb pixel : pixelsOf(image))
                ++counts[pixel];
        }
    }
    return paletteOf(counts);
}

/// The share of its frames that a change keeps. A long run on a large board keeps few, or it would take minutes.
double smoothnessFor(const std::vector<KeyFrame>& keys)
{
    constexpr double mostItemsPainted = 400'000;
    double items = 1;
    for (const KeyFrame& key : keys)
        items +=
            static_cast<double>(key.picture.items.size()) * key.picture.pace * usualChange.count() / frameTime.count();
    return std::min(1.0, mostItemsPainted / items);
}

class Encoder {
public:
    Encoder(const QList<QRgb>& palette, bool isAnimated) : m_palette(palette), m_isAnimated(isAnimated) {}
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder()
    {
        if (m_gif)
            cgif_close(m_gif);
    }

    void add(const QImage& image, Centiseconds delay)
    {
        if (!m_gif)
            open(image.size());
        // Most pixels are as they were in the last frame.
        const std::span<const QRgb> now = pixelsOf(image);
        const std::span<const QRgb> before = pixelsOf(m_last);
        m_indices.resize(now.size());
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (before.empty() || now[i] != before[i])
                m_indices[i] = indexOf(now[i]);
        }
        m_last = image;
        CGIF_FrameConfig frame{};
        frame.pImageData = m_indices.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = static_cast<std::uint16_t>(delay.count());
        // The output is memory and every index is in the table, so only memory can run out.
        if (cgif_addframe(m_gif, &frame) != CGIF_OK)
            throw std::bad_alloc();
    }

    QByteArray finish()
    {
        if (cgif_close(std::exchange(m_gif, nullptr)) != CGIF_OK)
            throw std::bad_alloc();
        return m_bytes;
    }

private:
    std::uint8_t indexOf(QRgb colour)
    {
        const auto [known, isNew] = m_nearest.try_emplace(colour);
        if (isNew)
            known->second = static_cast<std::uint8_t>(
                std::ranges::min_element(m_palette, {}, [colour](QRgb entry) { return distance(colour, entry); }) -
                m_palette.begin());
        return known->second;
    }

    void open(QSize size)
    {
        for (const QRgb colour : std::as_const(m_palette)) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)})
                m_channels.push_back(static_cast<std::uint8_t>(channel));
        }
        CGIF_Config config{};
        config.pGlobalPalette = m_channels.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(m_palette.size());
        config.attrFlags = m_isAnimated ? CGIF_ATTR_IS_ANIMATED : 0;
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pContext = &m_bytes;
        config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
            static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(count));
            return 0;
        };
        m_gif = cgif_newgif(&config);
        if (!m_gif)
            throw std::bad_alloc();
    }

    QList<QRgb> m_palette;
    bool m_isAnimated;
    std::vector<std::uint8_t> m_channels;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
    QImage m_last;
    std::vector<std::uint8_t> m_indices;
    QByteArray m_bytes;
    CGIF* m_gif = nullptr;
};

} // namespace

Result<QByteArray> toGif(const std::vector<KeyFrame>& keys, const FigureStyle& style, Budget& budget)
{
    FigureStyle opaque = style;
    opaque.isTransparent = false;
    TRY_VALUE(palette, paletteFor(keys, opaque, budget));
    Encoder encoder(palette, keys.size() > 1);
    const double smoothness = smoothnessFor(keys);
    // A frame waits until the next differs from it, so that a still stretch is one long frame.
    QImage pending;
    Centiseconds held{0};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        budget.report(i, keys.size());
        const Picture& to = keys[i].picture;
        const double smooth = to.pace * usualChange.count() / frameTime.count();
        const int frames = i == 0 ? 1 : std::max(1, static_cast<int>(smooth * smoothness));
        const Centiseconds each(static_cast<int>(smooth * frameTime.count() / frames));
        for (int frame = 1; frame <= frames; ++frame) {
            const double t = static_cast<double>(frame) / frames;
            Picture between = tween(keys[i - (i > 0 ? 1 : 0)].picture, to, t);
            between.frame = to.frame;
            TRY_VALUE(image, toImage(between, opaque, budget));
            if (!pending.isNull() && image != pending)
                encoder.add(pending, std::exchange(held, {}));
            pending = image;
            held += each;
        }
        held += std::chrono::duration_cast<Centiseconds>(keys[i].hold);
    }
    encoder.add(pending, held);
    return encoder.finish();
}

} // namespace nimbridge
