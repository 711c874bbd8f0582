#include "core/games/hackenbush/hackenbush.h"
#include "ui/boards/controls.h"
#include "ui/games/hackenbush/plant_layout.h"
#include "ui/games/hackenbush/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// An edge's detail is its index, and so is that of the button that removes it, which is item 1. A vertex has one of
/// these, which only the editor has targets for.
constexpr Number onVertexZero = -10;
constexpr Number onClear = -1;

const HackenbushRule& gardenRuleOf(const TermScene& scene)
{
    return static_cast<const HackenbushRule&>(*scene.term().rule);
}

Target targetOf(const TermScene& scene, VertexId vertex)
{
    return {scene.item(0), onVertexZero - static_cast<Number>(vertex.index())};
}

class GardenBoard {
public:
    explicit GardenBoard(const TermScene& scene)
        : m_scene(scene), m_garden(gardenRuleOf(scene).garden()), m_isEditing(isEditing(scene.scene.tool)),
          m_stage(scene.marks().get(scene.item(0), Trait::Stage).value_or(0)),
          m_plant(Plant::of(m_garden, scene.term().numbers)),
          m_layout(PlantLayout::of(Plant::of(m_garden, m_isEditing ? scene.term().numbers : scene.numbersAfter(0)),
                                   m_garden.ground))
    {}

    Picture draw()
    {
        setFrame();
        if (const auto steps =
                m_stage > 0 ? Reductions::of(m_garden, m_scene.term().numbers).steps : std::vector<Reduction>();
            m_stage > 0 && m_stage <= std::ssize(steps)) {
            m_plant = steps[m_stage - 1].after;
            m_layout = PlantLayout::of(m_plant, m_garden.ground);
        }
        const double end = std::max(m_layout.width + 16, m_picture.frame.high.x - 16);
        m_picture.add(Key("soil", m_scene.id), Box{{{-16, 0}, {end, 24}}}, Role::FirstHalf,
                      m_isEditing ? std::optional(targetOf(m_scene, m_garden.ground)) : std::nullopt);
        m_picture.add(Key("ground", m_scene.id), Curve{Cubic::line({-16, 0}, {end, 0})}, Role::Outline);
        IdVector<VertexId, bool> stands(m_plant.fusedInto.size());
        for (const auto& edge : m_plant.edges) {
            if (edge)
                stands[edge->from] = stands[edge->to] = true;
        }
        for (const EdgeId id : m_plant.edges.ids()) {
            if (m_layout.edges[id])
                m_plant.edges[id] ? addEdge(id) : addFallen(id, stands);
        }
        for (const VertexId vertex : stands.ids()) {
            if (vertex != m_garden.ground && m_layout.vertices[vertex])
                addVertex(vertex, stands[vertex]);
        }
        if (m_scene.term().rule->sided())
            addKey();
        addPlantValues();
        addWinningCuts();
        addTermValue(m_picture, m_scene, {-16, 44});
        if (m_isEditing) {
            m_picture.addLegend({LegendEntry::Sample::None, Role::Text,
                                 Words::tr("Click a vertex or the ground to grow an edge, an edge to change its "
                                           "colour, and × to remove it. Drag to join.")});
            addButton(m_picture, m_scene, {m_scene.item(0), onClear}, Words::tr("Clear"),
                      {6 * PlantLayout::spread, 46});
        }
        m_picture.pace = m_stage > 0 ? 2 : 1.5;
        return std::move(m_picture);
    }

private:
    Role roleOf(EdgeId id) const
    {
        constexpr std::array roles{Role::SharedTwig, Role::LeftLine, Role::RightTwig};
        return m_scene.term().rule->sided() ? roles[static_cast<int>(m_garden.colours[id])] : Role::Twig;
    }

    void addKey()
    {
        const std::array names{Words::tr("either side’s"), Words::tr("Left’s"), Words::tr("Right’s")};
        for (const Colour colour : {Colour::Blue, Colour::Red, Colour::Green}) {
            if (const auto found = std::ranges::find(m_garden.colours, colour); found != m_garden.colours.end())
                m_picture.addLegend({LegendEntry::Sample::Line, roleOf(EdgeId(found - m_garden.colours.begin())),
                                     names[static_cast<int>(colour)]});
        }
    }

    /// Where there are several plants, each has its value on the ground under it.
    void addPlantValues()
    {
        std::vector<std::pair<Number, const std::string*>> values;
        for (const Number edge : m_scene.term().numbers) {
            if (const std::string* worth = m_scene.marks().text(Subject::of(VertexId(edge), m_scene.id), Trait::Worth))
                values.emplace_back(edge, worth);
        }
        const std::string* total = m_scene.marks().text(m_scene.item(0), Trait::Worth);
        for (const auto& [edge, worth] : values) {
            if (!total || values.size() > 1)
                m_picture.add(
                    Key("plant value", m_scene.id, edge),
                    Label{{m_layout.edges[Garden::idOf(edge)]->at(0).x, 12}, toQString(*worth).remove(u' ').left(10)},
                    Role::StrongText);
        }
    }

    /// The frame is that of the whole picture, and for the editor has room to grow.
    void setFrame()
    {
        Rect whole =
            Rect::spanning({-32, 24}, {std::max(m_layout.width, 2 * PlantLayout::spread) + 32, -2 * PlantLayout::rise});
        for (const auto& edge : m_layout.edges) {
            if (edge)
                whole.include(edge->bounds().grown(metrics::margin));
        }
        if (m_isEditing)
            whole.include(Point{std::max(whole.high.x + PlantLayout::spread, 8 * PlantLayout::spread),
                                std::min(whole.low.y - PlantLayout::rise, -4.3 * PlantLayout::rise)});
        m_picture.frame = whole;
    }

    void addEdge(EdgeId id)
    {
        const Curve curve{*m_layout.edges[id]};
        const Subject subject = Subject::of(id, m_scene.id);
        const Key key("twig", m_scene.id, id);
        const Target target{m_scene.item(0), static_cast<Number>(id.index())};
        const State* previewed = m_scene.previewFor(m_scene.partAt(0));
        const bool wouldGo = previewed && !std::ranges::binary_search(*previewed, id.number());
        if (m_scene.marks().has(subject, Trait::Focus) || m_scene.scene.hover == target)
            m_picture.add(Key("halo", key), curve, m_scene.scene.hover == target ? Role::HoverEdgeHalo : Role::EdgeHalo)
                .carrier = key;
        m_picture.add(key, curve, roleOf(id), m_stage > 0 ? std::nullopt : std::optional(target)).opacity =
            wouldGo ? 0.3 : 1;
        m_picture.frame.include(curve.cubic.bounds().grown(metrics::margin));

        const Point middle = curve.cubic.middle();
        // The value stands on the outer side of a fork, and the number high on the inner side, where the fork is wide.
        const Point along = (curve.cubic.at(0.55) - curve.cubic.at(0.45)).unit();
        const bool isLoop = m_plant.edges[id]->isLoop();
        const Point aside =
            isLoop ? (middle - curve.cubic.at(0)).unit() * 14 : along.normal() * (along.x < -0.1 ? -16 : 16);
        if (const auto value = m_scene.marks().value(subject)) {
            m_picture.add(Key("value", key),
                          Label{(isLoop ? middle : curve.cubic.at(0.58)) - aside * 1.15,
                                QString::number(toNumber(*value)), metrics::largeText - 2},
                          Role::StrongText);
            m_picture.addLegend({LegendEntry::Sample::None, Role::Text,
                                 m_scene.showsOutcomes() ? Words::tr("bold number: what the edge counts")
                                                         : Words::tr("value under normal play")});
        }
        if (const std::string* worth = m_scene.marks().text(subject, Trait::Worth)) {
            const Label label{(isLoop ? middle : curve.cubic.at(0.5)) - aside * 0.7, toQString(*worth).remove(u' '),
                              metrics::text,
                              aside.x < -4  ? Align::Left
                              : aside.x > 4 ? Align::Right
                                            : Align::Centre};
            Item& item = m_picture.add(Key("worth", key), label, Role::StrongText);
            item.opacity = m_scene.marks().has(subject, Trait::Ignored) ? 0.3 : 1;
            m_picture.frame.include(boundsOf(item));
            if (m_scene.marks().has(subject, Trait::Stage))
                m_picture.addLegend({LegendEntry::Sample::None, Role::Text,
                                     Words::tr("with a fork or green, a value includes all above it")});
        }
        if (m_isEditing) {
            const Target remove{m_scene.item(1), target.detail};
            m_picture.add(Key("remove", key), Disc{middle + aside * 1.25, 11},
                          m_scene.scene.hover == remove ? Role::MexTile : Role::EmptyTile, remove);
            m_picture.add(Key("cross", key), Label{middle + aside * 1.25, QStringLiteral("×"), metrics::largeText},
                          Role::StrongText);
        }
        if (m_garden.colours.size() <= Reductions::mostEdges && !m_isEditing)
            m_picture
                .add(Key("number", key),
                     Label{(isLoop ? middle : curve.cubic.at(0.68)) + aside * 0.85, QString::number(id.number()),
                           metrics::smallText},
                     Role::QuietText)
                .carrier = key;
    }

    /// An edge that has been cut snaps, and those that it held drop to the ground.
    void addFallen(EdgeId id, const IdVector<VertexId, bool>& stands)
    {
        const auto [from, to] = m_garden.graph.edges()[id];
        const bool wasCut = stands[from] || stands[to] || from == m_garden.ground || to == m_garden.ground;
        const Key key("twig", m_scene.id, id);
        Cubic cubic = *m_layout.edges[id];
        const State* before = m_scene.numbersBefore();
        if (wasCut && before && std::ranges::binary_search(*before, id.number()))
            addLastMove(m_picture, key, Curve{cubic});
        for (Point& point : cubic.points)
            point.y = wasCut ? point.y : point.y / 12;
        Item& item = m_picture.add(key, Curve{cubic}, roleOf(id));
        item.opacity = 0;
        item.motion = wasCut ? Motion::Snap : Motion::Merge;
    }

    void addVertex(VertexId vertex, bool stands)
    {
        Point place = *m_layout.vertices[vertex];
        if (!stands && m_plant.fusedInto[vertex] == vertex)
            place.y /= 12;
        const Target target = targetOf(m_scene, vertex);
        if (m_scene.scene.hover == target)
            m_picture.add(Key("joint halo", m_scene.id), Disc{place, 18}, Role::HoverHalo);
        Item& item = m_picture.add(Key("joint", m_scene.id, vertex), Disc{place, m_isEditing ? 12.0 : 7.0}, Role::Win,
                                   m_isEditing ? std::optional(target) : std::nullopt);
        item.opacity = stands ? 1 : 0;
        item.motion = stands ? Motion::Glide : Motion::Merge;
    }

    void addWinningCuts()
    {
        for (const Move& move : m_stage > 0 ? std::vector<Move>() : m_scene.marks().moves) {
            const State* left = TermScene::outcomeFor(m_scene.partAt(0), move);
            if (const auto cut =
                    left ? gardenRuleOf(m_scene).cutBetween(m_scene.term().numbers, *left) : std::nullopt) {
                // Green is an edge's own colour here.
                const Point place = m_layout.edges[Garden::idOf(*cut)]->at(0.3);
                m_picture.add(Key("winning cut", m_scene.id, *cut), Disc{place, 11}, Role::Loss);
                m_picture.add(Key("scissors", m_scene.id, *cut), Label{place, QStringLiteral("✂")}, Role::InverseText);
                m_picture.addLegend({LegendEntry::Sample::Dot, Role::Loss, Words::tr("winning move")});
            }
        }
    }

    const TermScene& m_scene;
    const Garden& m_garden;
    bool m_isEditing;
    Number m_stage;
    Plant m_plant;
    PlantLayout m_layout;
    Picture m_picture;
};

} // namespace

Picture drawGarden(const TermScene& scene)
{
    return GardenBoard(scene).draw();
}

Response respondOnGarden(const TermScene& scene, const Gesture& gesture)
{
    if (!gesture.target || (gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target))
        return {};
    return play(scene.scene, {scene.partAt(0),
                              gardenRuleOf(scene).garden().standing(scene.term().numbers, gesture.target->detail + 1)});
}

Response editGarden(const TermScene& scene, const Gesture& gesture)
{
    const bool isDrag = gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target;
    const Target first = isDrag ? *gesture.origin : *gesture.target;
    const Target* last = gesture.target && gesture.target->subject.term == scene.id ? &*gesture.target : nullptr;
    if (isDrag && (first.detail >= onClear || (last && last->detail >= onClear)))
        return {};
    if (first.detail == onClear)
        return replaceTerm(scene.scene, scene.id, "hackenbush{}");
    const Garden& garden = gardenRuleOf(scene).garden();
    std::vector<std::pair<std::string, std::string>> edges;
    std::vector<Colour> colours;
    for (const Number edge : garden.standing(scene.term().numbers, first.subject.index == 1 ? first.detail + 1 : 0)) {
        edges.emplace_back(garden.graph.name(garden.endsOf(edge).from), garden.graph.name(garden.endsOf(edge).to));
        colours.push_back(static_cast<Colour>(
            (static_cast<int>(garden.colours[Garden::idOf(edge)]) + (edge == first.detail + 1 ? 1 : 0)) % 3));
    }
    if (first.detail < 0) {
        const auto nameOf = [&](const Target& target) {
            return garden.graph.name(VertexId(onVertexZero - target.detail));
        };
        std::string fresh = "a";
        for (Number tried = 1; garden.graph.find(fresh); ++tried)
            fresh = tried < 26 ? vertexLetter(tried) : "v" + toText(tried);
        edges.emplace_back(nameOf(first), isDrag && last ? nameOf(*last) : fresh);
        colours.push_back(colours.empty() ? Colour::Green : colours.back());
    }
    return replaceTerm(scene.scene, scene.id, "hackenbush" + bracesFor(edges, colours));
}

} // namespace nimbridge
