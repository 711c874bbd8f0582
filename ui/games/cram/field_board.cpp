#include "core/games/cram/domino_rule.h"
#include "ui/boards/controls.h"
#include "ui/boards/grid.h"
#include "ui/games/cram/view.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// A cell is a cell subject, with its row counted from the top. The place of a domino has its joint as the detail.
/// The editor's buttons have these.
enum Resize : std::int8_t { FewerRows = -4, MoreRows, FewerColumns, MoreColumns };

const Field& fieldOf(const TermScene& scene)
{
    return static_cast<const DominoRule&>(*scene.term().rule).field();
}

bool isDrawable(const Field& field)
{
    return std::max(field.rows, field.columns) <= gridSide;
}

Number cellOf(const Field& field, Subject subject)
{
    return field.cellAt(subject.row(), subject.column());
}

class FieldBoard {
public:
    explicit FieldBoard(const TermScene& scene)
        : m_scene(scene), m_field(fieldOf(scene)), m_free(scene.term().numbers),
          m_isEditing(isEditing(scene.scene.tool))
    {}

    Picture draw()
    {
        m_showsOptions = m_isSided && std::ranges::any_of(m_field.dominoesOn(m_free), [this](Domino domino) {
                             return m_scene.marks().has(subjectOf(domino), Trait::Worth);
                         });
        for (Number cell = 1; cell <= m_field.rows * m_field.columns; ++cell)
            addCell(cell);
        m_picture.frame.include(
            Rect::spanning(centreOf(1), centreOf(m_field.rows * m_field.columns)).grown(Grid::cellSize * 0.8));
        if (m_isEditing) {
            addEditor();
            return std::move(m_picture);
        }
        addLaid();
        addJoints();
        addRegionValues();
        if (m_isSided) {
            addTermValue(m_picture, m_scene, centreOf(m_field.cellAt(m_field.rows, 0)) - Point{Grid::cellSize / 2, 0});
            m_picture.addLegend({LegendEntry::Sample::Square, Role::LeftDot, Words::tr("Left: upright")});
            m_picture.addLegend({LegendEntry::Sample::Square, Role::RightDot, Words::tr("Right: flat")});
        }
        if (!m_scene.scene.isFigure && m_scene.scene.tool == Tool::Play && m_scene.scene.document.plies.empty())
            m_picture.addLegend({LegendEntry::Sample::None, Role::Text, Words::tr("Click two cells to cover them.")});
        if (m_scene.marks().has(m_scene.item(0), Trait::Imagined))
            addCentre();
        return std::move(m_picture);
    }

private:
    Point centreOf(Number cell) const { return Grid::centreOf(m_field.columnOf(cell), -m_field.rowOf(cell)); }
    Rect boxOf(Domino domino, double reach) const
    {
        return Rect::spanning(centreOf(domino[0]), centreOf(domino[1])).grown(reach);
    }
    Subject itemOf(Number cell) const { return m_scene.item(std::ranges::lower_bound(m_free, cell) - m_free.begin()); }

    Subject regionAt(Number cell) const { return Subject::of(VertexId(cell), m_scene.id); }
    Subject subjectOf(Domino domino) const { return Subject::of(EdgeId(m_field.jointOf(domino)), m_scene.id); }

    /// Writes what a domino leaves across its joint, over a stroke that lies as it does.
    void addOptionValue(Domino domino)
    {
        const std::string* worth = m_scene.marks().text(subjectOf(domino), Trait::Worth);
        if (!worth)
            return;
        const Key key("option", m_scene.id, m_field.jointOf(domino));
        const Point middle = boxOf(domino, 0).centre();
        QString text = toQString(*worth).remove(u' ');
        text = textWidth(text, Role::StrongText, 11) > Grid::cellSize - 4 ? QStringLiteral("{…}") : text;
        const double size = text.size() > 3 ? 11 : metrics::smallText;
        const double opacity = m_scene.marks().has(subjectOf(domino), Trait::Ignored) ? 0.3 : 1;
        const Cubic stroke = Cubic::line(centreOf(domino[0]), centreOf(domino[1])).between(0.08, 0.92);
        m_picture.add(key, Curve{stroke}, m_field.isUpright(domino) ? Role::LeftOption : Role::RightOption).opacity =
            opacity;
        m_picture
            .add(Key("plate", key), Box{Rect::around(middle, textWidth(text, Role::StrongText, size) + 4, 15), 4},
                 Role::Plate)
            .opacity = opacity;
        m_picture.add(Key("text", key), Label{middle, text, size}, Role::StrongText).opacity = opacity;
        m_picture.addLegend(
            {LegendEntry::Sample::None, Role::Text, Words::tr("on a domino’s place: the value that it leaves")});
    }

    std::optional<Domino> dominoOf(const Move& move) const
    {
        const State* left = TermScene::outcomeFor(m_scene.partAt(0), move);
        return left ? m_field.dominoBetween(m_free, *left) : std::nullopt;
    }

    void addCell(Number cell)
    {
        const Subject subject = Subject::cell(m_scene.id, m_field.columnOf(cell), m_field.rowOf(cell));
        const bool isFree = std::ranges::binary_search(m_free, cell);
        const bool isBlocked = !std::ranges::binary_search(m_isEditing ? m_free : m_scene.numbersAfter(0), cell);
        const auto region = isFree ? m_scene.marks().get(itemOf(cell), Trait::Partner) : std::nullopt;
        const bool isLit = m_scene.scene.isSelected(subject) || (region && region == m_focus);
        const Role role = isBlocked ? Role::Blocked
                          : isLit   ? Role::Highlight
                          : region  ? Role::ActiveGround
                                    : Role::IdleGround;
        const Key key("square", m_scene.id, m_field.columnOf(cell), m_field.rowOf(cell));
        m_picture.add(key, Box{Rect::around(centreOf(cell), Grid::cellSize - 3, Grid::cellSize - 3), 4}, role,
                      isFree || m_isEditing ? std::optional(Target{subject}) : std::nullopt);
        if (isFree && !m_isEditing && !m_showsOptions)
            m_picture.add(Key("number", key), Label{centreOf(cell), QString::number(cell), metrics::smallText},
                          Role::QuietText);
    }

    std::optional<Number> regionInFocus() const
    {
        for (const Number cell : m_free) {
            if (m_scene.marks().has(itemOf(cell), Trait::Focus) || m_scene.marks().has(regionAt(cell), Trait::Focus))
                return m_scene.marks().get(itemOf(cell), Trait::Partner);
        }
        return std::nullopt;
    }

    void addLaid()
    {
        const std::size_t moves = m_scene.scene.document.cursor;
        for (std::size_t move = 0; move < moves; ++move) {
            const auto laid = m_field.dominoBetween(m_scene.numbersAfter(move), m_scene.numbersAfter(move + 1));
            if (!laid)
                continue;
            const Key key("domino", m_scene.id, (*laid)[0], (*laid)[1]);
            m_picture
                .add(key, Box{boxOf(*laid, 16), 8},
                     !m_isSided                 ? Role::Domino
                     : m_field.isUpright(*laid) ? Role::LeftDot
                                                : Role::RightDot)
                .motion = Motion::Rise;
            if (move + 1 == moves && m_scene.numbersBefore())
                addLastMove(m_picture, key, Box{boxOf(*laid, 21), 10});
        }
    }

    void addJoints()
    {
        for (const Domino domino : m_field.dominoesOn(m_free)) {
            const Number detail = m_field.jointOf(domino);
            addOptionValue(domino);
            // The other side's places take no click, so that one near them goes to the cell.
            if (m_isSided && m_field.isUpright(domino) != (m_scene.sum().convention().turn == Hand::Left))
                continue;
            m_picture.add(Key("joint", m_scene.id, detail), Disc{boxOf(domino, 0).centre(), 11}, Role::HitArea,
                          Target{m_scene.item(0), detail});
        }
        if (const auto previewed = m_scene.scene.preview ? dominoOf(*m_scene.scene.preview) : std::nullopt)
            m_picture.add(Key("previewed", m_scene.id, (*previewed)[0], (*previewed)[1]), Box{boxOf(*previewed, 16), 8},
                          Role::MexTile);
        for (const Move& move : m_scene.marks().moves) {
            if (const auto domino = dominoOf(move)) {
                const Cubic line = Cubic::line(centreOf((*domino)[0]), centreOf((*domino)[1])).between(0.27, 0.73);
                m_picture.add(Key("winning", m_scene.id, (*domino)[0], (*domino)[1]), Curve{line}, Role::WinningEdge);
                m_picture.addLegend({LegendEntry::Sample::Line, Role::WinningEdge, Words::tr("winning move")});
            }
        }
    }

    /// They stand beside the board, each in line with its region's first cell if there is room.
    void addRegionValues()
    {
        const double x = centreOf(m_field.columns).x + Grid::cellSize;
        m_picture.frame.include(Point{x + (m_isSided ? 0 : 60), 0});
        double y = -Grid::cellSize;
        for (const Number cell : m_free) {
            const auto value = m_scene.marks().value(itemOf(cell));
            const std::string* worth = m_scene.marks().text(regionAt(cell), Trait::Worth);
            const bool isOneOfMany = m_scene.marks().has(itemOf(cell), Trait::Partner);
            if (!value && (!worth || !isOneOfMany))
                continue;
            y = std::max(y + 28, centreOf(cell).y);
            const QString text =
                (isOneOfMany ? say(Message(CramPhrase::RegionLabel, cell)) + QStringLiteral(": ") : QString()) +
                (value ? QStringLiteral("sg = %1").arg(toNumber(*value)) : toQString(*worth));
            m_picture.frame.include(
                boundsOf(m_picture.add(Key("value", m_scene.id, cell),
                                       Label{{x - 8, y}, text, metrics::text, Align::Left}, Role::StrongText)));
        }
    }

    void addCentre()
    {
        const Point centre = (centreOf(1) + centreOf(m_field.rows * m_field.columns)) * 0.5;
        m_picture.add(Key("centre", m_scene.id), Disc{centre, 6}, Role::Token);
        m_picture.addLegend({LegendEntry::Sample::Dot, Role::Token, Words::tr("centre")});
        const std::size_t moves = m_scene.scene.document.cursor;
        if (const auto laid =
                moves > 0 ? m_field.dominoBetween(m_scene.numbersAfter(moves - 1), m_free) : std::nullopt) {
            const Point middle = boxOf(*laid, 0).centre();
            if ((middle - centre).length() > 1)
                m_picture.add(Key("half turn", m_scene.id), Curve{Cubic::line(middle, centre * 2 - middle)},
                              Role::ExtraEdge);
        }
    }

    void addEditor()
    {
        const std::array<QString, 4> names{Words::tr("− row"), Words::tr("+ row"), Words::tr("− column"),
                                           Words::tr("+ column")};
        Point start = centreOf(1) - Point{Grid::cellSize / 2, Grid::cellSize};
        for (Number button = FewerRows; button <= MoreColumns; ++button)
            start = addButtonFrom(m_picture, m_scene, {m_scene.item(0), button}, names[button - FewerRows], start);
        m_picture.frame.include(Grid::centreOf(m_field.columns / 8 * 8 + 8, -(m_field.rows / 7 * 7 + 7)));
        m_picture.addLegend(
            {LegendEntry::Sample::None, Role::Text, Words::tr("Click a cell to fill it or to free it.")});
    }

    const TermScene& m_scene;
    const Field& m_field;
    const State& m_free;
    bool m_isEditing;
    bool m_isSided = m_scene.term().rule->sided() != nullptr;
    bool m_showsOptions = false;
    std::optional<Number> m_focus = regionInFocus();
    Picture m_picture;
};

} // namespace

Picture drawField(const TermScene& scene)
{
    return isDrawable(fieldOf(scene)) ? FieldBoard(scene).draw() : drawPlain(scene);
}

Response respondOnField(const TermScene& scene, const Gesture& gesture)
{
    const Field& field = fieldOf(scene);
    if (!isDrawable(field))
        return respondOnPlain(scene, gesture);
    if (!gesture.target || gesture.target->subject.term != scene.id)
        return {};
    const auto lay = [&](Number one, Number other) {
        return play(scene.scene,
                    {scene.partAt(0), afterLaying(scene.term().numbers, {std::min(one, other), std::max(one, other)})});
    };
    const auto [hit, detail] = *gesture.target;
    const bool isDrag = gesture.kind == Gesture::Kind::Drop && gesture.origin != gesture.target;
    if (hit.thing != Thing::Cell)
        return std::apply(lay, field.dominoAt(detail));
    if (isDrag && gesture.origin->subject.thing != Thing::Cell)
        return {};
    const Selection begun = isDrag ? Selection{gesture.origin->subject} : scene.scene.selection;
    if (begun.size() == 1 && begun.front().term == scene.id &&
        std::abs(begun.front().row() - hit.row()) + std::abs(begun.front().column() - hit.column()) == 1)
        return lay(cellOf(field, begun.front()), cellOf(field, hit));
    return isDrag ? Response::refusing(say(CramPhrase::NotADomino))
                  : Response{.selection = begun == Selection{hit} ? Selection() : Selection{hit}};
}

Response editField(const TermScene& scene, const Gesture& gesture)
{
    const Field& old = fieldOf(scene);
    if (gesture.kind == Gesture::Kind::Drop || !isDrawable(old))
        return {};
    const auto [hit, detail] = *gesture.target;
    const auto resized = [](Number side, bool grows, bool shrinks) {
        return std::clamp<Number>(side + (grows ? 1 : shrinks ? -1 : 0), 1, gridSide);
    };
    const Field field{resized(old.rows, detail == MoreRows, detail == FewerRows),
                      resized(old.columns, detail == MoreColumns, detail == FewerColumns)};
    State free;
    for (Number cell = 1; cell <= field.rows * field.columns; ++cell) {
        const Number row = field.rowOf(cell);
        const Number column = field.columnOf(cell);
        const bool wasFree = row >= old.rows || column >= old.columns ||
                             std::ranges::binary_search(scene.term().numbers, old.cellAt(row, column));
        if (wasFree != (hit == Subject::cell(scene.id, column, row)))
            free.push_back(cell);
    }
    return replaceTerm(scene.scene, scene.id, scene.term().rule->keyword() + field.print(free));
}

} // namespace nimbridge
