#include "app/shell/start/start_page.h"

#include "app/shell/common/position_row.h"
#include "app/shell/common/recent_files.h"
#include "app/shell/common/thumbnail.h"
#include "ui/games/catalogue.h"
#include "ui/widgets/common/look.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace nimbridge {

StartPage::StartPage(const QList<QAction*>& buttons)
    : m_positionRow(new PositionRow(buttons)), m_header(new QHBoxLayout)
{
    auto* boards = new QHBoxLayout;
    boards->setSpacing(18);
    for (const StartCard& offer : startCards())
        boards->addLayout(columnFor(offer), 1);

    auto* body = new QVBoxLayout;
    body->setContentsMargins(36, 24, 36, 24);
    body->setSpacing(4);
    auto* welcome = new QVBoxLayout;
    m_header->setSpacing(18);
    m_header->addLayout(welcome, 1);
    body->addLayout(m_header);
    welcome->setSpacing(4);
    welcome->addWidget(plainLabel("title", QStringLiteral("Nimbridge")));
    welcome->addWidget(wrappedLabel(
        "body", tr("Who wins, why, and the figure, for any position. Choose a board, or type a position above.")));
    body->addSpacing(18);
    body->addLayout(boards, 1);
    m_recent = new QWidget;
    (new QHBoxLayout(m_recent))->setContentsMargins(10, 8, 0, 0);
    body->addWidget(m_recent);
    showRecent();

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(m_positionRow);
    page->addLayout(body, 1);
}

void StartPage::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget, 1);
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
        const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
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
        thumbnail->setDisclosure(hides ? Disclosure::Nothing : Disclosure::Moves);
}

QLayout* StartPage::columnFor(const StartCard& offer)
{
    const auto opens = [this](QPushButton* button, const QString& position) {
        connect(button, &QPushButton::clicked, this, [this, position] { m_positionRow->enter(position); });
        button->setCursor(Qt::PointingHandCursor);
        return button;
    };
    auto* thumbnail = new Thumbnail;
    thumbnail->load(
        [position = offer.main.position](Budget& budget) { return withLayout(readTyped(position), budget); });
    QPushButton* card = opens(namedButton("boardCard", {}), offer.main.position);
    setKind(*card, "card");
    card->setAccessibleName(offer.main.title);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(4, 10, 4, 12);
    inside->setSpacing(2);
    inside->addWidget(thumbnail, 1);
    for (QLabel* label : {plainLabel("name", offer.main.title), wrappedLabel("quiet", offer.summary)}) {
        label->setContentsMargins(10, 0, 10, 0);
        inside->addWidget(label);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(card, 1);
    column->addSpacing(10);
    for (const Example& example : offer.examples) {
        QPushButton* link = opens(namedButton("example", example.title), example.position);
        setKind(*link, "link");
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(link);
    }
    return column;
}

} // namespace nimbridge
