#pragma once

#include "app/shell/author/page_looks.h"
#include "core/teach/lesson.h"

#include <QListWidget>

namespace nimbridge {

/// The pages of a lesson as thumbnails, which can be dragged.
class PageList : public QListWidget {
    Q_OBJECT
public:
    PageList();

    /// A page whose look is not yet known keeps the picture that it had.
    void showPages(const Lesson& lesson, std::size_t current, const PageLooks& looks);

signals:
    void pageChosen(std::size_t page);
    /// The current page is to go to this place.
    void moveRequested(std::size_t page);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void initViewItemOption(QStyleOptionViewItem* option) const override;

private:
    /// Where the page that is being dragged would go.
    std::optional<int> m_landing;
};

} // namespace nimbridge
