#include "app/shell/start/start_page.h"

#include "app/shell/common/position_row.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/common/thumbnail.h"
#include "core/notation/family.h"
#include "ui/games/catalogue.h"
#include "ui/picture/chart_picture.h"
#include "ui/widgets/common/boxes.h"
#include "ui/widgets/common/look.h"

#include <QFileInfo>

#include <array>
#include <functional>

namespace nimbridge {

namespace {

Result<Picture> chartOfFamily(const QString& text, Disclosure disclosure, Budget& budget)
{
    TRY_VALUE(family, Family::parse(text.toStdString()));
    TRY_VALUE(position, family.at(std::array{Number{1}}));
    TRY_VALUE(analysis, position->analyse({}, budget));
    ChartData chart = reveal(*analysis, {.disclosure = disclosure}).charts.at(0);
    constexpr std::size_t mostBars = 14;
    chart.bars.resize(std::min(chart.bars.size(), mostBars));
    Picture picture = chartPicture(chart);
    // Words would be too small to read, and the bars stand closer to fill a card.
    std::erase_if(picture.items, [](const Item& item) { return std::holds_alternative<Label>(item.shape); });
    return picture;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& buttons) : m_positionRow(new PositionRow(buttons))
{
    QBoxLayout* boards = rowOf({}, {.spacing = 12});
    for (const StartCard& offer : startCards())
        boards->addLayout(columnFor(offer), 1);

    const QString welcome =
        tr("Who wins, why, and the figure, for any position. Choose a board, or type a position above.");
    QLayout* titles =
        columnOf({plainLabel("title", QStringLiteral("Nimbridge")), wrappedLabel("body", welcome)}, {.spacing = 4});
    m_header = rowOf({{titles, 1}}, {.spacing = 18});
    m_recent = widgetOf(rowOf({}, {.margins = {10, 8, 0, 0}}));
    showRecent();
    QLayout* body = columnOf({m_header, gapOf(18), {boards, 1}, makeMoreGames(), m_recent}, {{20, 20, 20, 16}, 4});
    setLayout(columnOf({m_positionRow, {body, 1}}, noMargins));
}

QWidget* StartPage::makeMoreGames()
{
    QBoxLayout* row = rowOf({plainLabel("heading", tr("MORE GAMES"))}, {.margins = {10, 6, 0, 6}});
    const auto addLink = [&](const char* name, const QString& title, const std::function<void()>& choose) {
        QPushButton* link = namedButton(name, title);
        setKind(*link, "link");
        link->setCursor(Qt::PointingHandCursor);

        connect(link, &QPushButton::clicked, this, choose);
        row->addWidget(link);
    };
    addLink("ownRule", tr("Your own rule…"), [this] { emit ruleRequested(); });
    for (const Offers& offers : gameOffers()) {
        for (const Example& game : offers.links)
            addLink("moreGame", game.title, [this, game] { open({}, game.position); });
    }
    row->addStretch(1);
    // In a narrow window the row scrolls.
    auto* area = new QScrollArea;
    area->setWidget(widgetOf(row));
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return area;
}

void StartPage::showRecent()
{
    constexpr qsizetype mostShown = 5;
    auto* row = static_cast<QHBoxLayout*>(m_recent->layout());
    while (const std::unique_ptr<QLayoutItem> item{row->takeAt(0)}) {
        if (item->widget()) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    }
    const QStringList paths = recentFiles().mid(0, mostShown);
    row->addWidget(plainLabel("heading", tr("RECENT")));
    for (const QString& path : paths) {
        constexpr int widestName = 150;
        const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideRight,
                                                      static_cast<int>(widestName * scaleOf(*this)));
        QPushButton* link = namedButton("recentFile", QString(name).replace(u'&', QStringLiteral("&&")));
        setKind(*link, "link");
        link->setCursor(Qt::PointingHandCursor);
        connect(link, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        row->addWidget(link);
    }
    row->addStretch(1);
    m_recent->setVisible(!paths.empty());
}

void StartPage::setHidesAnswers(bool hides)
{
    Page::setHidesAnswers(hides);
    for (Thumbnail* thumbnail : findChildren<Thumbnail*>())
        thumbnail->setDisclosure(hides ? Disclosure::Nothing : Disclosure::Reason);
}

void StartPage::open(const StartCard& card, const QString& position)
{
    if (card.isChart)
        emit chartChosen(position);
    else
        m_positionRow->enter(position, {}, PositionRow::Source::Game);
}

QLayout* StartPage::columnFor(const StartCard& offer)
{
    const auto opens = [this, &offer](QPushButton* button, const QString& position) {
        connect(button, &QPushButton::clicked, this, [this, offer, position] { open(offer, position); });
        button->setCursor(Qt::PointingHandCursor);
        return button;
    };
    auto* thumbnail = new Thumbnail;
    thumbnail->setDisclosure(Disclosure::Reason);
    if (offer.isChart)
        thumbnail->draw(std::bind_front(chartOfFamily, offer.main.position));
    else
        thumbnail->load(
            [position = offer.main.position](Budget& budget) { return withLayout(readTyped(position), budget); });
    QPushButton* card = opens(namedButton("boardCard", {}), offer.main.position);
    setKind(*card, "card");
    card->setAccessibleName(offer.main.title);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    card->setLayout(columnOf({{thumbnail, 1}}, {{4, 10, 4, 12}, 2}));
    for (QLabel* label : {wrappedLabel("name", offer.main.title), wrappedLabel("quiet", offer.summary)}) {
        label->setContentsMargins(10, 0, 10, 0);
        card->layout()->addWidget(label);
    }

    QBoxLayout* column = columnOf({{card, 1}, gapOf(10)}, {.spacing = 2});
    for (const Example& example : offer.examples) {
        QPushButton* link = opens(namedButton("example", example.title), example.position);
        setKind(*link, "link");
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        link->setToolTip(example.title);
        column->addWidget(link);
    }
    return column;
}

} // namespace nimbridge
