#pragma once

#include "core/explore/series.h"

#include <QTableView>

namespace nimbridge {

/// A series as coloured cells: wrapped at a width, so that periods line up, or for two letters as a heat map in which
/// pointing at a cell lights its options.
class ValueGrid : public QTableView {
    Q_OBJECT

public:
    ValueGrid();

    /// Shows the values from 0 to `last`. `marked` is a heap to pick out.
    void setSeries(std::shared_ptr<const Series> series, Number last, int width, std::optional<Number> marked);

signals:
    /// One value for each letter.
    void caseClicked(const std::vector<Number>& letters);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Model;

    void sizeCells();

    Model* m_model;
};

} // namespace nimbridge
