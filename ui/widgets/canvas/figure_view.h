#pragma once

#include "ui/picture/picture.h"

#include <QWidget>

namespace nimbridge {

/// A small picture in a column of text: at the size of that text, or smaller if it would not fit.
class FigureView : public QWidget {
public:
    FigureView();

    void setFigure(Picture figure);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double scaleFor(int width) const;

    Picture m_figure;
};

} // namespace nimbridge
