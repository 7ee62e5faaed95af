//! A failure, as HTTP: the body is the one that a tool or `--json` gives.

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header::WWW_AUTHENTICATE},
    response::{IntoResponse, Response},
};
use ponto_error::{Code, Error};

use crate::app::Answer;

pub(super) type Reply<T> = Result<T, Failure>;

pub(super) struct Failure(pub(super) Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            Code::Unauthorized => StatusCode::UNAUTHORIZED,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::LimitReached => StatusCode::TOO_MANY_REQUESTS,
            Code::ModelUnavailable | Code::WarehouseUnavailable => StatusCode::SERVICE_UNAVAILABLE,
            Code::Internal | Code::InvalidConfig | Code::IoFailed | Code::StoreFailed => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            _ => StatusCode::BAD_REQUEST,
        };
        let mut response = (status, Json(Answer::from(self.0))).into_response();
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
