#pragma once

#include <QListWidget>

namespace nimbridge {

/// A list of plain rows that is just as tall as they are, up to a number after which it scrolls.
class RowList : public QListWidget {
    Q_OBJECT

public:
    RowList(const char* name, int mostRows);

    void setRows(const QStringList& rows);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// By a click, or by Enter.
    void rowChosen(int row);
    /// Negative once the pointer has left.
    void rowPointed(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int m_mostRows;
    QStringList m_rows;
};

} // namespace nimbridge
