#include "core/play/board_text.h"
#include "tests/conformance/games.h"
#include "tests/support/helpers.h"
#include "ui/boards/annotations.h"
#include "ui/export/document_json.h"
#include "ui/export/export.h"
#include "ui/games/boards.h"
#include "ui/games/layout.h"
#include "ui/text/phrases.h"

#include <QJsonObject>
#include <QTest>

using namespace nimbridge;
using namespace nimbridge::test;

namespace {

Scene sceneFor(const PositionPtr& start)
{
    Budget unlimited;
    return {.document = {start, layOut(*start, unlimited)}, .panes = Panes::Board};
}

void use(Tool tool, Scene& scene, const Gesture& gesture)
{
    scene.tool = tool;
    Response response = annotate(scene, drawBoard(scene), gesture);
    if (response.question)
        response = response.question->respond("OWN");
    scene.document.annotations = std::get<Annotate>(response.command.value()).annotations;
}

Point labelIn(const Scene& scene)
{
    const Picture picture = drawBoard(scene);
    return centreOf(
        picture.items.at(std::ranges::find(picture.items, Role::MarkText, &Item::role) - picture.items.begin()));
}

} // namespace

class ConformanceMarksTest : public QObject {
    Q_OBJECT

private slots:
    void everyBoardTakesEveryMark_data() { addEveryGame(); }

    void everyBoardTakesEveryMark()
    {
        QFETCH(const QString, game);
        Scene scene = sceneFor(startOf(game));
        const Picture bare = drawBoard(scene);
        const Item& thing =
            *std::ranges::find_if(bare.items, [](const Item& item) { return item.target && item.opacity > 0; });
        const Point on = centreOf(thing);
        const Point off = bare.frame.low - Point{200, 200};
        use(Tool::Highlight, scene, {.target = thing.target, .point = on});
        use(Tool::Arrow, scene, {Gesture::Kind::Drop, thing.target, on, {}, off});
        use(Tool::Label, scene, {.point = off});
        use(Tool::Pen, scene, {.kind = Gesture::Kind::Drop, .path = {on, off}});
        QVERIFY(drawBoard(scene).items.size() >= bare.items.size() + 5);
        QVERIFY((labelIn(scene) - off).length() < 1);

        const QJsonObject saved = toJsonObject(scene.document);
        QCOMPARE(saved["format"].toInt(), 2);
        QVERIFY(documentFromJsonObject(saved, allGames())->annotations == scene.document.annotations);
        Budget unlimited;
        for (const Format format : {Format::Svg, Format::Tikz, Format::Tex})
            QVERIFY(exportBytes(format, {scene.document}, {.hidesAnswers = true}, unlimited)->front().contains("OWN"));
        for (const Format format : {Format::Png, Format::Gif})
            QVERIFY(
                QImage::fromData(exportBytes(format, {scene.document}, {.scale = 0.5}, unlimited)->front()).width() >
                (bare.frame.width() + 100) / 2);

        use(Tool::Erase, scene, {.kind = Gesture::Kind::Drop, .path = {on, off}});
        QVERIFY(scene.document.annotations.empty());
        QCOMPARE(toJsonObject(scene.document)["format"].toInt(), 1);
    }

    void aFileOfFormatTwoOpensWhole()
    {
        const QByteArray file = contentsOf(TEST_DATA "/format2/marks.nimbridge");
        QCOMPARE(toJsonObject(documentFromJson(file).value())["marks"], jsonObjectIn(file).value()["marks"]);
        QVERIFY(documentFromJson(QByteArray(file).replace("edge 3", "edge 4"))
                    .error()
                    .message.is(DocumentPhrase::DamagedMark));
    }

    void aMarkFollowsADraggedAndAMergedVertex()
    {
        Scene scene = sceneFor(position("shannon{s--a; a--b; b--t; s--b; a--t} s t"));
        scene.document.annotations = {
            parseAnnotation(R"(label vertex "b" at 0 -40 "x")", *scene.document.start).value()};
        const VertexId b = scene.document.start->graphOf({})->find("b").value();
        VertexPlaces places = *scene.document.layout.at({});
        places[b] += Point{300, 70};
        scene.document.layout[{}] = std::make_shared<const VertexPlaces>(places);
        QVERIFY(labelIn(scene) == places[b] + (Point{0, -40}));
        scene.panes = Panes::Contracted;
        QVERIFY(playMoves("4", scene.document));
        const Picture merged = drawBoard(scene);
        QVERIFY(labelIn(scene) == centreOf(*itemWith(merged, {Subject::of(VertexId(0)), 1})) + (Point{0, -40}));
    }
};

QTEST_MAIN(ConformanceMarksTest)
#include "conformance_marks_test.moc"
