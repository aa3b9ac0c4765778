"""The baseline: a clickable SVM written the usual Streamlit way.

Plotly selection events over an invisible 50×50 click grid, scikit-learn's SVC, and a 200×200
contour plot.
"""

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from sklearn.datasets import make_moons
from sklearn.svm import SVC

if "points" not in st.session_state:
    X, labels = make_moons(100, noise=0.1, random_state=1)
    st.session_state.points = np.column_stack((2 * X - (1, 0.5), 2 * labels - 1)).tolist()


def add_clicked() -> None:
    for point in st.session_state.chart.selection.points[:1]:
        st.session_state.points.append((point["x"], point["y"], 1))


table = np.array(st.session_state.points)
model = SVC(gamma=1, C=0.5).fit(table[:, :2], table[:, 2])
axis = np.linspace(-3.4, 3.4, 200)
nodes = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
targets = np.meshgrid(np.linspace(-3.4, 3.4, 50), np.linspace(-3.4, 3.4, 50))
figure = go.Figure(
    [
        go.Contour(
            x=axis, y=axis, z=model.decision_function(nodes).reshape(200, 200), hoverinfo="skip"
        ),
        go.Scatter(x=targets[0].ravel(), y=targets[1].ravel(), mode="markers", opacity=0),
        go.Scatter(
            x=table[:, 0], y=table[:, 1], mode="markers", marker_color=table[:, 2], hoverinfo="skip"
        ),
    ],
    layout={"height": 560, "showlegend": False},
)
st.plotly_chart(figure, key="chart", on_select=add_clicked, selection_mode="points")
